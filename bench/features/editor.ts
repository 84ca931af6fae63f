import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMessageConnection } from "vscode-languageserver/node";
import { printTable } from "../../src/formats/table/json";
import { REVIEW_METHOD } from "../../src/server/review/protocol";
import { machineSchema } from "../../src/server/settings";
import { forkJob } from "../../src/server/studies/fork-job";
import type { Jobs } from "../../src/server/studies/requests";
import { PROJECT } from "../../test/harness/folders";
import { EditorStandIn } from "../../test/server/editor-stand-in";
import { reworded } from "../editing/texts";
import { SUMMARY, type Inputs } from "./inputs";
import { timed, type Times } from "./stopwatch";

/** What the extension asks of the language server. */
export async function timeChecking({ folder, summary }: Inputs, times: Times): Promise<void> {
  const server = spawn(process.execPath, [join(PROJECT, "dist/cli.js"), "lsp", "--stdio"]);
  const editor = new EditorStandIn(createMessageConnection(server.stdout, server.stdin), folder);
  const time = (name: string, action: () => Promise<unknown>): Promise<unknown> =>
    timed(times, `Editor: ${name}`, action);
  const [sentence = ""] = summary.split("\n");
  const textDocument = { uri: editor.uri(SUMMARY) };
  try {
    await time("first findings, from a cold start", async () => {
      await editor.initialize({ processId: process.pid });
      await editor.type(SUMMARY, summary);
      const { status } = await editor.settled(SUMMARY);
      if (status?.state !== "checked") throw new Error(JSON.stringify(status));
    });
    const place = { textDocument, position: editor.rangeOf(SUMMARY, sentence).start };
    await time("hover", () => editor.connection.sendRequest("textDocument/hover", place));
    await time("quick fixes", () => editor.actions(SUMMARY));
    await time("Review view", () => editor.connection.sendRequest(REVIEW_METHOD, textDocument));
    await time("one sentence edited", async () => {
      await editor.edit(SUMMARY, sentence, reworded(sentence, 0));
      await editor.settled(SUMMARY);
    });
  } finally {
    server.kill();
  }
}

/** What the panel asks of the studies process. Saves `all.studies.json`. */
export async function timeStudyJobs({ folder }: Inputs, times: Times): Promise<void> {
  const run = <Name extends keyof Jobs>(
    name: string,
    job: Name,
    input: Jobs[Name]["input"],
  ): Promise<Jobs[Name]["report"][]> =>
    timed(times, `Panel: ${name}`, async () => {
      const reports = [];
      const script = join(PROJECT, "dist/studies.js");
      for await (const report of forkJob(script, { job, input }, machineSchema.parse({})))
        reports.push(report);
      return reports;
    });
  const path = join(folder, "all.studies.json");
  const imported = await run("import", "import", { paths: [join(folder, "old.jsonl")] });
  const studies = imported.flatMap((report) => report.studies);
  writeFileSync(path, printTable({ renamings: [], studies: studies.map((read) => ({ read })) }));
  const [draft] = await run("first draft", "draft", { path, studies, request: {} });
  await run("reword", "draft", { path, studies, request: { wording: 1 } });
  const files = [path, join(folder, "new.jsonl")];
  const text = draft?.markdown ?? "";
  await run("update a draft", "update", { path: join(folder, "draft.md"), text, files });
}
