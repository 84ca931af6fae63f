/**
 * Runs the tests: `npm test -- [PART_OF_A_PATH...] [--grep TITLE]`.
 * `test/editor/*.test.ts` run inside VS Code, and `test/editor/screen/` drive it from outside.
 */
import { parseArgs } from "node:util";
import { globSync } from "tinyglobby";
import { runInEditor } from "./harness/editor-run";
import { PROJECT } from "./harness/folders";
import { runMocha, type Counts } from "./harness/mocha-run";

const STAGES = [
  { files: ["test/**/*.test.ts", "!test/editor/**"], run: runMocha },
  { files: ["test/editor/**/*.test.ts", "!test/editor/screen/**"], run: runInEditor },
  { files: ["test/editor/screen/**/*.test.ts"], run: runMocha },
];

async function main(): Promise<void> {
  const { positionals: parts, values } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: "string" } },
  });
  process.chdir(PROJECT);
  const counts: Counts[] = [];
  for (const { files, run } of STAGES) {
    const chosen = globSync(files)
      .filter((file) => parts.length === 0 || parts.some((part) => file.includes(part)))
      .sort();
    if (chosen.length > 0) counts.push(await run(chosen, values.grep).catch(asFailure));
  }
  const total = (key: keyof Counts): number => counts.reduce((sum, each) => sum + each[key], 0);
  if (total("skipped") > 0) console.log(`${total("skipped")} skipped`);
  console.log(`${total("passed")} passed, ${total("failed")} failed`);
  // Waits for the output, but not for anything that a failed test left open.
  process.stdout.write("", () =>
    process.exit(total("failed") === 0 && total("passed") > 0 ? 0 : 1),
  );
}

function asFailure(error: unknown): Counts {
  console.error(error);
  return { passed: 0, failed: 1, skipped: 0 };
}

// A stage that stalls with nothing left to wait for must not pass.
process.exitCode = 1;
// Exit handlers stop code-server and remove temporary folders, and a bare signal would skip them.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
void main();
