import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Tests that run inside VS Code are bundled into a folder of the same depth as this one. */
export const PROJECT = join(__dirname, "../..");

export type Files = Readonly<Record<string, string | Uint8Array>>;

let root: string | undefined;

/** A new folder that holds `files`, and is removed when the process ends. */
export function temporaryFolder(files: Files = {}): string {
  if (root === undefined) {
    const made = (root = realpathSync(mkdtempSync(join(tmpdir(), "sourcebound-"))));
    process.once("exit", () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
  }
  return writeFiles(mkdtempSync(join(root, "t")), files);
}

export function writeFiles(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
