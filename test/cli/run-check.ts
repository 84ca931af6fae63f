import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, temporaryFolder, type Files } from "../harness/folders";

export const SOURCE =
  "The ferry entered service in 1988.\nIt carries 340 passengers on each crossing.\n";
export const WRONG = "The ferry carries 430 passengers on each crossing.";
export const RIGHT = "The ferry entered service in 1988.";

/** Runs `sourcebound check` in a new folder that holds `files`. */
export function runCheck(files: Files, ...args: string[]) {
  const cwd = temporaryFolder(files);
  const done = spawnSync(process.execPath, [join(PROJECT, "dist/cli.js"), "check", ...args], {
    cwd,
    encoding: "utf8",
  });
  return { ...done, read: (name: string) => readFileSync(join(cwd, name), "utf8") };
}
