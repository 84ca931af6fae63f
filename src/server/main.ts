import { setFlagsFromString } from "node:v8";
import { createConnection } from "vscode-languageserver/node";
import { modelChecker } from "./checker";
import { serveChecking } from "./checking";

/** Serves the editor on the channel that the command line names: `--stdio` or `--node-ipc`. */
export function listen(): void {
  // The server lives as long as the editor, and V8 would let garbage reach three times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  const connection = createConnection();
  serveChecking(connection, modelChecker());
  connection.listen();
}
