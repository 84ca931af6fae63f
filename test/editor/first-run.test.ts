import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually } from "../harness/eventually";
import { closeEditors } from "../harness/workspace";
import { executeCommand, extension, quickFix } from "./checking-steps";

async function openExample(): Promise<vscode.TextEditor> {
  await executeCommand("sourcebound.openExample");
  return eventually(() => {
    assert.match(vscode.window.activeTextEditor!.document.fileName, /report\.summary\.md$/);
    return vscode.window.activeTextEditor!;
  });
}

describe("the first run in VS Code", () => {
  before(() => extension.activate());
  afterEach(async () => {
    await executeCommand("notifications.clearAll");
    await closeEditors();
  });

  it("opens a copy of the example at a quick fix, and keeps the writer's changes", async () => {
    const editor = await openExample();
    const { document } = editor;
    await eventually(() =>
      assert.equal(
        document.getText(document.getWordRangeAtPosition(editor.selection.active)),
        "72",
      ),
    );
    await (await quickFix(document, "72", 'Change "72" to "27"')).apply();
    await eventually(() => assert.match(document.getText(), /27 cracked/));
    await closeEditors();

    assert.match((await openExample()).document.getText(), /27 cracked/);
    const original = join(extension.extensionPath, "examples/report.summary.md");
    assert.match(readFileSync(original, "utf8"), /72 cracked/);
  });

  it("compares the example studies", async () => {
    await executeCommand("sourcebound.compareExample");
    await eventually(() => {
      const table = vscode.window.tabGroups.all
        .flatMap(({ tabs }) => tabs.map(({ input }) => input))
        .find((input) => input instanceof vscode.TabInputCustom);
      assert.match(readFileSync(table!.uri.fsPath, "utf8"), /blood pressure/);
    });
  });

  it("links the walkthrough and the view only to commands that exist", async () => {
    const { walkthroughs, viewsWelcome } = extension.packageJSON.contributes;
    const linked = JSON.stringify([walkthroughs, viewsWelcome]).match(
      /(?<=command:(?:toSide:)?)sourcebound[\w.]+/gi,
    )!;
    const commands = await vscode.commands.getCommands();
    assert.deepEqual(
      linked.filter((command) => !commands.includes(command)),
      [],
    );
  });
});
