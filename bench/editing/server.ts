import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createMessageConnection } from "vscode-languageserver/node";
import { STATUS_METHOD, type StatusParams } from "../../src/server/protocol";
import { PROJECT, temporaryFolder } from "../../test/harness/folders";
import { EditorStandIn } from "../../test/server/editor-stand-in";

const SUMMARY = "news.summary.md";
/** Runs in the server, and does nothing between questions. */
const PROBE = `process.on("message", () => {
  process.send({ ...process.memoryUsage(), ...process.resourceUsage() });
})`;

export interface Usage {
  readonly residentMb: number;
  readonly peakMb: number;
  readonly cpuMs: number;
}

/** The built language server in a process of its own, with one source. Times run from an edit to its result. */
export class Server {
  private readonly process: ChildProcess;
  private readonly editor: EditorStandIn;
  private onStatus?: (params: StatusParams) => void;

  constructor(source: string) {
    this.process = fork(join(PROJECT, "dist/cli.js"), ["lsp", "--stdio"], {
      execArgv: [`--import=data:text/javascript,${encodeURIComponent(PROBE)}`],
      stdio: ["pipe", "pipe", "inherit", "ipc"],
    });
    const { stdout, stdin } = this.process;
    if (!stdout || !stdin) throw new Error("The server did not start.");
    const folder = temporaryFolder({
      "news.source.txt": source,
      "other.source.txt": "The bridge opened in 1974, after six years of work.",
    });
    const connection = createMessageConnection(stdout, stdin);
    this.editor = new EditorStandIn(connection, folder);
    connection.onNotification(STATUS_METHOD, (params: StatusParams) => this.onStatus?.(params));
  }

  /** Has the model loaded, by a summary of another source. */
  async start(): Promise<void> {
    await this.editor.initialize({ processId: process.pid });
    await this.timed(() =>
      this.editor.type("other.summary.md", "Work on the bridge took six years."),
    );
  }

  open(text: string): Promise<number> {
    return this.timed(() => this.editor.type(SUMMARY, text));
  }

  /** The last character comes as a keystroke, after which the server waits for a pause. */
  type(old: string, text: string): Promise<number> {
    return this.timed(async () => {
      await this.editor.edit(SUMMARY, old, `${text.slice(0, -1)}¤`);
      await this.editor.edit(SUMMARY, "¤", text.slice(-1));
    });
  }

  /** A request for fixes cuts that wait short. */
  editWithNoPause(old: string, text: string): Promise<number> {
    return this.timed(() =>
      Promise.all([this.editor.edit(SUMMARY, old, text), this.editor.actions(SUMMARY)]),
    );
  }

  async usage(): Promise<Usage> {
    this.process.send("usage");
    const [used] = (await once(this.process, "message")) as [
      NodeJS.MemoryUsage & NodeJS.ResourceUsage,
    ];
    return {
      residentMb: used.rss / 1e6,
      peakMb: (used.maxRSS * 1024) / 1e6,
      cpuMs: (used.userCPUTime + used.systemCPUTime) / 1000,
    };
  }

  stop(): void {
    this.process.kill();
  }

  private async timed(action: () => Promise<unknown>): Promise<number> {
    const start = performance.now();
    const checked = new Promise<number>((resolve, reject) => {
      this.onStatus = ({ status }) => {
        if (status.state === "checked") resolve(performance.now() - start);
        else if (status.state === "failed") reject(new Error(status.cause));
      };
    });
    const [milliseconds] = await Promise.all([checked, action()]);
    return milliseconds;
  }
}
