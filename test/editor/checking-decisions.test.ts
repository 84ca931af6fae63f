import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { ACCEPTED_NAME } from "../../src/workspace/accepted-file";
import { eventually } from "../harness/eventually";
import { closeEditors, replace, show } from "../harness/workspace";
import {
  executeCommand,
  expectStatus,
  expectUnderlined,
  onDisk,
  open,
  PAIR,
  quickFix,
  statusText,
  WRONG,
} from "./checking-steps";

const ACCEPT = 'Accept "72" as right';
const NONE = '{ "version": 1, "summaries": {} }';
const FILES = { ...PAIR, [ACCEPTED_NAME]: NONE };

describe("the writer's decisions in VS Code", () => {
  afterEach(closeEditors);

  it("accepts a finding after its fixes, remembers it by content, and undoes that", async () => {
    const { uri, document } = await open(FILES);
    const { place, apply } = await quickFix(document, "72", ACCEPT);
    assert.ok(place > (await quickFix(document, "72", 'Change "72" to "27"')).place);
    await apply();
    await expectStatus(/clean.*1 accepted/);
    assert.match(readFileSync(uri(ACCEPTED_NAME).fsPath, "utf8"), /"text": "72"/);

    await replace(document, WRONG, `The bridge opened in 1947.\n\n${WRONG}`);
    await expectUnderlined(document, ["1947"]);
    await executeCommand("sourcebound.fixAll");
    assert.ok(document.getText().endsWith(WRONG));
    await replace(document, document.lineAt(0).text, "");

    await (await quickFix(document, "72", 'Stop accepting "72"')).apply();
    await expectUnderlined(document, ["72"]);
  });

  it("follows the file of accepted findings on disk", async () => {
    const { uri, document } = await open(FILES);
    await (await quickFix(document, "72", ACCEPT)).apply();
    await expectStatus(/clean/);
    await onDisk(
      () => writeFileSync(uri(ACCEPTED_NAME).fsPath, NONE),
      () => assert.match(statusText()!, /1 finding/),
    );
  });

  it("keeps what was accepted when the summary is renamed", async () => {
    const { uri, document } = await open(FILES);
    await (await quickFix(document, "72", ACCEPT)).apply();
    await expectStatus(/clean/);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(document.uri, uri("report.summary.v2.md"));
    assert.ok(await vscode.workspace.applyEdit(edit));
    await eventually(() => assert.match(readFileSync(uri(ACCEPTED_NAME).fsPath, "utf8"), /v2/));
    await show(uri("report.summary.v2.md"));
    await expectStatus(/clean.*1 accepted/);
  });

  it("turns a line off with a comment, and a block too", async () => {
    const block =
      "<!-- sourcebound-disable -->\n\nIt opened in 1947.\n\n<!-- sourcebound-enable -->\n";
    const { document } = await open({
      ...PAIR,
      "report.summary.md": `${WRONG}\n${block}\nThe bridge opened in 1974.`,
    });
    await expectUnderlined(document, ["72"]);
    await (await quickFix(document, "72", "Turn off Sourcebound for this line")).apply();
    assert.equal(document.lineAt(0).text, `${WRONG.trim()} <!-- sourcebound-disable-line -->`);
    await expectStatus(/clean/);
  });
});
