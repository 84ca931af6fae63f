import assert from "node:assert/strict";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { printTable } from "../../src/formats/table/json";
import { forkJob } from "../../src/server/studies/fork-job";
import type { Jobs, Request } from "../../src/server/studies/requests";
import { study, tableOf } from "../core/studies/table/invented";
import { PROJECT, temporaryFolder } from "../harness/folders";

const RIS = "TY  - JOUR\nTI  - An invented trial\nAB  - Garlic lowered blood pressure.\nER  - \n";
const TABLE = printTable(tableOf(study("a", [["[garlic] lowered {blood pressure}.", "decrease"]])));

async function reportsOf<Name extends keyof Jobs>(
  request: Request<Name>,
  modelsFolder = "",
  threads = 1,
) {
  const reports: Jobs[Name]["report"][] = [];
  const script = join(PROJECT, "dist/studies.js");
  for await (const report of forkJob(script, request, { modelsFolder, threads }))
    reports.push(report);
  return reports;
}

describe("the studies process", () => {
  it("imports nothing from outside a workspace that is not trusted", async () => {
    const [workspace, outside] = [
      temporaryFolder(),
      join(temporaryFolder({ "a.ris": RIS }), "a.ris"),
    ];
    symlinkSync(outside, join(workspace, "link.ris"));
    const input = { paths: [outside, workspace] };
    const [report] = await reportsOf({ job: "import", input, within: [workspace] });
    assert.equal(report!.progress.total, 0);
    assert.deepEqual(
      report!.problems.map(({ message }) => /not trusted/.test(message)),
      [true, true],
    );
  });

  it("updates from nothing outside it, whether linked or picked", async () => {
    const workspace = temporaryFolder();
    const table = join(temporaryFolder({ "a.studies.json": TABLE }), "a.studies.json");
    const path = join(workspace, "a.md");
    for (const input of [
      { path, text: `---\nsources: ${JSON.stringify(table)}\n---\nGarlic helps.`, files: [] },
      { path, text: "Garlic helps.", files: [table] },
    ])
      await assert.rejects(reportsOf({ job: "update", input, within: [workspace] }), /not trusted/);
  });

  it("reads many studies in two processes as it does in one, in order", async () => {
    const rows = Array.from({ length: 21 }, (_, at) => ({
      id: `study ${at}`,
      text: `Garlic ${at % 3 ? "lowered" : "raised"} blood pressure by ${at + 2} mmHg in adults.`,
    }));
    const input = { pasted: rows.map((row) => JSON.stringify(row)).join("\n") };
    const read = async (threads: number) =>
      (await reportsOf({ job: "import", input }, "", threads)).flatMap(({ studies }) => studies);
    const studies = await read(2);
    assert.deepEqual(
      studies.map(({ id }) => id),
      rows.map(({ id }) => id),
    );
    assert.ok(studies.some(({ findings }) => findings.length > 0));
    assert.deepEqual(studies, await read(1));
  });

  it("keeps its models loaded for the next draft, until the settings change", async () => {
    const studies = [study("a", [["[garlic] lowered {blood pressure}.", "decrease"]])];
    const input = { path: join(temporaryFolder(), "a.studies.json"), studies, request: {} };
    const models = temporaryFolder();
    cpSync(join(PROJECT, "models/selector"), join(models, "selector"), { recursive: true });
    const first = await reportsOf({ job: "draft", input }, models);
    assert.match(first[0]!.markdown, /garlic/i);

    rmSync(join(models, "selector/policy.json"));
    assert.deepEqual(await reportsOf({ job: "draft", input }, models), first);
    assert.deepEqual(await reportsOf({ job: "draft", input }), first);
    await assert.rejects(reportsOf({ job: "draft", input }, models), /could not be loaded/);
  });

  it("takes a model from the folder of other models", async () => {
    const input = { pasted: RIS };
    const models = temporaryFolder({ "extractor/model.onnx": "damaged" });
    await assert.rejects(reportsOf({ job: "import", input }, models), (error: Error) =>
      error.message.includes(join(models, "extractor")),
    );
    await assert.rejects(reportsOf({ job: "import", input }, temporaryFolder()), /holds none of/);
  });
});
