import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { temporaryFolder } from "./folders";
import { newProfile } from "./profile";
import { CHROMIUM, CODE_SERVER } from "./programs";

export interface CodeServer {
  readonly page: Page;
  /** Shows a folder or a `.code-workspace` file. The payload's values are paths: `openFile`, `extensionTestsPath`... */
  open(folder: string, payload: Record<string, string>): Promise<void>;
  close(): Promise<void>;
}

export interface Setup {
  readonly vsix?: string;
  readonly settings?: Record<string, unknown>;
  readonly env?: Record<string, string>;
  /** Opens folders in Restricted Mode. */
  readonly isUntrusted?: boolean;
}

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];
const SERVE = [
  "--bind-addr=127.0.0.1:0",
  "--auth=none",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-proxy",
];

/** Starts a real VS Code on the loopback interface, and a browser to show it. */
export async function startCodeServer(setup: Setup): Promise<CodeServer> {
  const [program, ...entry] = command(CODE_SERVER!);
  const config = `--config=${join(temporaryFolder(), "config.yaml")}`;
  const args = [...entry, config, ...newProfile(setup.settings)];
  const env = { ...process.env, ...setup.env, EXTENSIONS_GALLERY: "{}" };
  if (setup.vsix) execFileSync(program, [...args, `--install-extension=${setup.vsix}`], { env });

  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const trust = setup.isUntrusted ? [] : ["--disable-workspace-trust"];
  // In its own process group, so that its extension hosts end with it.
  const server = spawn(program, [...args, ...SERVE, ...trust], { env, detached: true });
  const exited = once(server, "exit");
  const kill = (): void => void (server.exitCode ?? process.kill(-server.pid!, "SIGKILL"));
  process.once("exit", kill);
  const host = await new Promise<string>((resolve, reject) => {
    let log = "";
    const watch = (chunk: Buffer): void => {
      log += chunk.toString();
      const port = /listening on http:\/\/127\.0\.0\.1:(\d+)\//.exec(log)?.[1];
      if (port) resolve(`localhost:${port}`);
    };
    server.stdout.on("data", watch);
    server.stderr.on("data", watch);
    exited.then(() => reject(new Error(`code-server stopped:\n${log}`)), reject);
  });

  return {
    page,
    async open(folder, payload) {
      const uris = Object.entries(payload).map(([key, path]) => [
        key,
        `vscode-remote://${host}${pathToFileURL(path).pathname}`,
      ]);
      const kind = folder.endsWith(".code-workspace") ? "workspace" : "folder";
      const query = new URLSearchParams({ [kind]: folder, payload: JSON.stringify(uris) });
      await page.goto(`http://${host}/?${query}`, { timeout: 120_000 });
    },
    async close() {
      await browser.close();
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}

/** The wrapper script in conda-forge's build splits arguments on spaces. */
function command(wrapper: string): [string, ...string[]] {
  const entry = join(wrapper, "../../share/code-server/out/node/entry.js");
  return existsSync(entry) ? [join(wrapper, "../node"), entry] : [wrapper];
}
