import { createConnection } from "vscode-languageserver/node";
import { modelChecker } from "./checker";
import { serveChecking } from "./checking";

/** Serves the editor on the channel that the command line names: `--stdio` or `--node-ipc`. */
export function listen(): void {
  const connection = createConnection();
  serveChecking(connection, modelChecker());
  connection.listen();
}
