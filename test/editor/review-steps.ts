/** What the tests of the Review view do in VS Code. */
import assert from "node:assert/strict";
import * as vscode from "vscode";
import type { Row } from "../../src/extension/review/rows";
import { eventually } from "../harness/eventually";
import { executeCommand, extension } from "./checking-steps";

export const review = () => extension.exports.review;

/** What a screen reader would say. */
export const spoken = (row: Row): string =>
  row.accessibilityInformation?.label ?? String(row.label);

export const expectRows = (labels: string[]) =>
  eventually(() => {
    assert.equal(review().view.state, "checked");
    assert.deepEqual(review().view.getChildren().map(spoken), labels);
  });

export const findRow = (pattern: RegExp): Promise<Row> =>
  eventually(() => {
    assert.equal(review().view.state, "checked");
    const rows = review()
      .view.getChildren()
      .flatMap((row) => [row, ...row.children]);
    const row = rows.find((each) => pattern.test(spoken(each)));
    assert.ok(row, rows.map(spoken).join("\n"));
    return row;
  });

export async function click({ command }: Row): Promise<void> {
  await executeCommand(command!.command, ...(command!.arguments ?? []));
}

/** The passages that are highlighted in the editors in view. */
export const expectHighlighted = (text: string) =>
  eventually(() => {
    const [best] = review().highlight.locations;
    const editor = vscode.window.visibleTextEditors.find(
      ({ document }) => document.uri.toString() === best?.uri.toString(),
    );
    assert.equal(editor?.document.getText(best!.range), text);
    return editor;
  });
