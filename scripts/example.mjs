/** Checks the bundled example. Findings are expected, so their exit status of 1 is a success here. */
import { spawnSync } from "node:child_process";
import process from "node:process";

const args = ["dist/cli.js", "check", "examples/report.summary.md"];
const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
process.exitCode = status === 1 ? 0 : (status ?? 2);
