/** What the tests of the checker do in VS Code. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import type { Exports } from "../../src/extension/main";
import { eventually, until } from "../harness/eventually";
import type { Files } from "../harness/folders";
import { show, workspaceFiles } from "../harness/workspace";

export const SOURCE =
  "The bridge opened in 1974. Inspectors found 27 cracked beams under the deck.\n";
export const WRONG = "Inspectors found 72 cracked beams.\n";
export const RIGHT = "Inspectors found 27 cracked beams.\n";
export const PAIR = { "report.summary.md": WRONG, "report.source.txt": SOURCE };

export const { executeCommand } = vscode.commands;
export const extension = vscode.extensions.getExtension<Exports>("sourcebound.sourcebound")!;

/** Shows the first of the files. */
export async function open(files: Files) {
  const uri = workspaceFiles(files);
  return { uri, document: await show(uri(Object.keys(files)[0]!)) };
}

export function statusText(): string | undefined {
  const { selector, text, detail } = extension.exports.status;
  const applies = vscode.languages.match(selector, vscode.window.activeTextEditor!.document) > 0;
  return applies ? `${text} (${detail})` : undefined;
}

export const expectStatus = (pattern: RegExp) =>
  eventually(() => assert.match(statusText() ?? "", pattern));

export const expectUnderlined = (document: vscode.TextDocument, texts: string[]) =>
  eventually(() => {
    const diagnostics = vscode.languages.getDiagnostics(document.uri);
    assert.deepEqual(
      diagnostics.map(({ range }) => document.getText(range)),
      texts,
    );
    return diagnostics;
  });

export function rangeOf(document: vscode.TextDocument, text: string): vscode.Range {
  const start = document.getText().indexOf(text);
  assert.ok(start >= 0, `The document does not hold "${text}"`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + text.length));
}

/** Waits for a quick fix at `text`, and gives a function that applies it, with its place among the others. */
export function quickFix(document: vscode.TextDocument, text: string, title: string) {
  return eventually(async () => {
    const args = [document.uri, rangeOf(document, text), "quickfix"];
    const actions = await executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      ...args,
    );
    const place = actions.findIndex((action) => action.title === title);
    assert.ok(place >= 0, `Offered: ${actions.map((action) => action.title).join("; ")}`);
    const { command, arguments: given } = actions[place]!.command!;
    return { place, apply: () => executeCommand(command, ...given!) };
  });
}

/** Opens the first evidence for "72", and gives the text at its range. */
export async function openEvidence(summary: vscode.TextDocument) {
  const [diagnostic] = await expectUnderlined(summary, ["72"]);
  const { location, message } = diagnostic!.relatedInformation![0]!;
  const source = await show(location.uri);
  return { source, message, passage: source.getText(location.range) };
}

/** A change on disk is made again until it shows, since a new watcher starts a moment late. */
export function onDisk(change: () => void, check: () => void, undo = () => {}): Promise<void> {
  return eventually(async () => {
    change();
    await eventually(check, 20).catch(async (error: unknown) => {
      undo();
      // A watcher reports nothing of a file that comes and goes at once.
      await setTimeout(2000);
      throw error;
    });
  });
}

/** VS Code refuses to write its settings while it is still reading an earlier change. */
export function setSetting(key: string, value: unknown): Promise<void> {
  const settings = () => vscode.workspace.getConfiguration();
  return eventually(async () => {
    await settings().update(key, value, vscode.ConfigurationTarget.Global);
    assert.equal(JSON.stringify(settings().inspect(key)?.globalValue), JSON.stringify(value));
  });
}

/** The command writes a setting, so VS Code may refuse it likewise. */
export function untilPaused(isPaused: boolean, command: string): Promise<void> {
  return until(
    () => assert.equal(statusText()!.includes("paused"), isPaused),
    () => executeCommand(command),
  );
}

/** Kills the server as a crash would, and waits until the client has noticed. */
export async function killServer(): Promise<void> {
  const { client } = extension.exports;
  await eventually(() => assert.ok(client.isRunning()));
  await client.start();
  const killed = client.serverProcess!;
  const closed = new Promise((resolve) => killed.once("close", resolve));
  killed.kill("SIGKILL");
  await closed;
  await eventually(() => assert.ok(client.serverProcess !== killed));
}

export async function restartServer(): Promise<void> {
  await executeCommand("sourcebound.restart");
}
