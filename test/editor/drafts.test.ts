import assert from "node:assert/strict";
import * as vscode from "vscode";
import { printTable } from "../../src/formats/table/json";
import { study, tableOf } from "../core/studies/table/invented";
import { eventually } from "../harness/eventually";
import { closeEditors, replace, show, workspaceFiles } from "../harness/workspace";

const fell = (id: string) =>
  study(id, [[`In trial ${id}, [garlic] lowered {blood pressure}.`, "decrease"]]);
const FILES = {
  "a.md":
    "---\nsources:\n  - old.studies.json\nsourcebound:\n  version: 1\n---\n\n" +
    "- In two randomized trials, garlic lowered blood pressure [1, 2]. These results are consistent [1, 2].\n\n" +
    "## References\n\n1. Invented study a. ID: a.\n2. Invented study b. ID: b.\n",
  "old.studies.json": printTable(tableOf(fell("a"), fell("b"))),
  "new.studies.json": printTable(
    tableOf(study("c", [["[garlic] raised {blood pressure}.", "increase"]])),
  ),
};

const { executeCommand } = vscode.commands;
const diffs = () =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) =>
    tabs.flatMap(({ input }) => (input instanceof vscode.TabInputTextDiff ? input : [])),
  );

const shownDiff = () =>
  eventually(() => {
    assert.equal(diffs().length, 1);
    return diffs()[0]!;
  });

async function proposed(...files: string[]) {
  const uri = workspaceFiles(FILES);
  const document = await show(uri("a.md"));
  await executeCommand("sourcebound.updateDraft", document.uri, files.map(uri));
  return document;
}

describe("a draft in the editor", () => {
  afterEach(closeEditors);

  it("has a changed count underlined, with a link into the table", async () => {
    const document = await show(workspaceFiles(FILES)("a.md"));
    await replace(document, "two", "three");
    const { uri, range } = await eventually(() => {
      const [only, ...others] = vscode.languages.getDiagnostics(document.uri);
      assert.deepEqual([only && document.getText(only.range), others], ["three", []]);
      return only!.relatedInformation![0]!.location;
    });
    assert.match(uri.path, /old\.studies\.json \(read-only\)$/);
    assert.match((await show(uri)).getText(range), /garlic lowered blood pressure/);
  });

  it("shows an update as a diff, and applies it on acceptance", async () => {
    const document = await proposed("new.studies.json");
    const { modified } = await shownDiff();
    const shown = (await vscode.workspace.openTextDocument(modified)).getText();
    assert.match(shown, /\[1, 2\]\. .*\[3\]\. .*opposite/);
    assert.equal(document.getText(), FILES["a.md"]);
    await executeCommand("sourcebound.acceptUpdate");
    await eventually(() => assert.deepEqual([document.getText(), diffs()], [shown, []]));
  });

  it("stays as it is on refusal", async () => {
    const document = await proposed("new.studies.json");
    await shownDiff();
    await executeCommand("sourcebound.refuseUpdate");
    await eventually(() => assert.deepEqual([document.getText(), diffs()], [FILES["a.md"], []]));
  });

  it("takes no update that was made for an earlier text", async () => {
    const document = await proposed("new.studies.json");
    await shownDiff();
    await replace(document, "## References", "Mine.\n\n## References");
    await executeCommand("sourcebound.acceptUpdate");
    assert.equal(
      document.getText(),
      FILES["a.md"].replace("## References", "Mine.\n\n## References"),
    );
  });

  it("shows no diff when nothing needs to change", async () => {
    await proposed();
    assert.deepEqual(diffs(), []);
  });
});
