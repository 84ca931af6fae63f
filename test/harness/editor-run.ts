import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { format } from "node:util";
import { runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { startCodeServer } from "./code-server";
import type { Job } from "./editor-main";
import { PROJECT, temporaryFolder } from "./folders";
import type { Counts } from "./mocha-run";
import { newProfile } from "./profile";
import { CODE_SERVER } from "./programs";

const LONGEST_RUN_MS = 45 * 60_000;
const CHATTER =
  /builtin extensions|connection token|^Creating a socket|^\[(reconnection|Service Worker)/;

/** Runs mocha files inside VS Code: code-server if there is one, else a downloaded desktop build. */
export async function runInEditor(files: string[], grep?: string): Promise<Counts> {
  // VS Code gives the extension's API only to code under the extension's folder.
  mkdirSync(join(PROJECT, "build"), { recursive: true });
  const outdir = mkdtempSync(join(PROJECT, "build", "editor-tests-"));
  try {
    const main = "test/harness/editor-main.ts";
    const bundled = (file: string): string => relative("test", file).replace(/\W/g, "-");
    const script = (file: string): string => join(outdir, `${bundled(file)}.js`);
    await build({
      entryPoints: [main, ...files].map((file) => ({ in: file, out: bundled(file) })),
      outdir,
      bundle: true,
      platform: "node",
      external: ["vscode", "mocha", "onnxruntime-node", "@huggingface/transformers"],
    });
    const job: Job = { files: files.map(script), grep, resultFile: join(outdir, "result.json") };
    const run = CODE_SERVER ? inCodeServer : onDesktop;
    await run(script(main), { SOURCEBOUND_TEST_JOB: JSON.stringify(job) });
    // A killed extension host reports success, so only the file counts.
    if (!existsSync(job.resultFile)) throw new Error("VS Code ended before its tests did");
    const counts = JSON.parse(readFileSync(job.resultFile, "utf8")) as Counts;
    if (counts.passed + counts.failed === 0 && !grep) throw new Error("VS Code ran no test");
    return counts;
  } finally {
    rmSync(outdir, { recursive: true });
  }
}

async function inCodeServer(main: string, env: Record<string, string>): Promise<void> {
  const editor = await startCodeServer({ env });
  try {
    let exit = (): void => {};
    const exited = new Promise<void>((resolve) => (exit = resolve));
    await editor.page.exposeFunction("codeAutomationExit", () => exit());
    await editor.page.exposeFunction("codeAutomationLog", (_: string, args: unknown[]) => {
      const line = format(...args);
      if (!CHATTER.test(line)) console.log(line);
    });
    await editor.open(newWorkspace(), {
      extensionDevelopmentPath: PROJECT,
      extensionTestsPath: main,
    });
    await Promise.race([exited, setTimeout(LONGEST_RUN_MS, undefined, { ref: false })]);
  } finally {
    await editor.close();
  }
}

/** It has one folder, and a test may add others with no restart of the extension. */
function newWorkspace(): string {
  const name = "tests.code-workspace";
  const workspace = JSON.stringify({ folders: [{ path: temporaryFolder() }] });
  return join(temporaryFolder({ [name]: workspace }), name);
}

async function onDesktop(main: string, env: Record<string, string>): Promise<void> {
  await runTests({
    extensionDevelopmentPath: PROJECT,
    extensionTestsPath: main,
    extensionTestsEnv: env,
    launchArgs: [newWorkspace(), ...newProfile()],
  });
}
