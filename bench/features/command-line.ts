import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../../test/harness/folders";
import { SUMMARY, type Inputs } from "./inputs";
import { timed, type Times } from "./stopwatch";

/** Every command starts cold. The table is the one that `timeStudyJobs` saved. */
export async function timeCommands({ folder }: Inputs, times: Times): Promise<void> {
  const run = (name: string, command: string): Promise<string> =>
    timed(times, `Command: ${name}`, () => {
      const words = [join(PROJECT, "dist/cli.js"), ...command.split(" ")];
      const options = { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 29 } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
      if (status !== 0 && status !== 1) throw new Error(`${command}: ${stderr}`);
      return stdout;
    });
  await run("check", `check ${SUMMARY}`);
  await run("check, the source one line with no stops", `check ${SUMMARY} --source line.txt`);
  await run("check, a web page, as SARIF", `check ${SUMMARY} --source page.html --format sarif`);
  await run("check one sentence against a PDF", "check paper.md --source paper.pdf");
  await run("check and fix", `check ${SUMMARY} --fix`);
  await run("read studies", "studies old.jsonl");
  await run("a saved table as CSV", "studies all.studies.json --format csv");
  writeFileSync(join(folder, "draft.md"), await run("draft", "draft all.studies.json"));
  await run("check a draft", "check draft.md --source all.studies.json");
  await run("update a draft", "draft all.studies.json new.jsonl --update draft.md");
}
