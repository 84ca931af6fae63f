/** The faults that writers meet in other checkers. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually } from "../harness/eventually";
import { temporaryFolder } from "../harness/folders";
import { discardEditors, replace, show, workspaceFiles } from "../harness/workspace";
import {
  executeCommand,
  expectStatus,
  expectUnderlined,
  extension,
  killServer,
  open,
  openEvidence,
  PAIR,
  quickFix,
  rangeOf,
  restartServer,
  RIGHT,
  setSetting,
  SOURCE,
  statusText,
  WRONG,
} from "./checking-steps";

/** Windows cannot stop a process for a while. */
const itOnPosix = process.platform === "win32" ? it.skip : it;

/** Stands in for a server that is busy with a long check. */
async function whileServerIsStopped(action: () => Promise<void>): Promise<void> {
  const server = extension.exports.client.serverProcess!;
  server.kill("SIGSTOP");
  try {
    await action();
  } finally {
    server.kill("SIGCONT");
  }
}

describe("the faults of other extensions", () => {
  afterEach(async () => {
    await discardEditors();
    // A test that fails may leave the server stopped.
    await eventually(() => extension.exports.client.start());
  });

  it("places findings and evidence after a BOM, emoji and CRLF, and after edits", async () => {
    const { document } = await open({
      "r.summary.md": "\uFEFF# 🌉\r\n\r\n🌉 Inspectors found 72 cracked beams.\r\n",
      "r.source.txt": "\uFEFFInspectors found 27 cracked beams 🌉.\r\n",
    });
    await expectUnderlined(document, ["72"]);
    await replace(document, "🌉 Inspectors", "👷🏽‍♀️\r\n\r\n🌉🌉 Inspectors");
    assert.equal((await openEvidence(document)).passage, "Inspectors found 27 cracked beams 🌉.");
  });

  it("leaves no finding once a file is closed, and has them again when it opens", async () => {
    const { document } = await open(PAIR);
    await expectUnderlined(document, ["72"]);
    await executeCommand("workbench.action.closeActiveEditor");
    await eventually(() => assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []));
    await expectUnderlined(await show(document.uri), ["72"]);
  });

  it("does not apply a fix to another version of the text", async () => {
    const { document } = await open(PAIR);
    const { apply } = await quickFix(document, "72", 'Change "72" to "27"');
    await replace(document, "Inspectors", "The inspectors");
    await apply();
    assert.equal(document.getText(), "The inspectors found 72 cracked beams.\n");
  });

  it("is silent on sources, other files and untitled ones", async () => {
    // Tests share this object with the extension, and with no other.
    const window: any = vscode.window;
    const names = ["showInformationMessage", "showWarningMessage", "showErrorMessage"];
    const originals = Object.fromEntries(names.map((name) => [name, window[name]]));
    const messages: unknown[] = [];
    for (const name of names) window[name] = async (text: string) => void messages.push(text);
    try {
      const uri = workspaceFiles({ ...PAIR, "notes.md": WRONG });
      const untitled = await vscode.workspace.openTextDocument({
        content: WRONG,
        language: "markdown",
      });
      const others = [uri("notes.md"), uri("report.source.txt"), untitled.uri];
      for (const other of others) await show(other);
      await replace(untitled, "72", "73");
      await expectUnderlined(await show(uri("report.summary.md")), ["72"]);
      for (const other of others) {
        await expectUnderlined(await show(other), []);
        await eventually(() => assert.equal(statusText(), undefined));
      }
      assert.deepEqual(messages, []);
      await executeCommand("sourcebound.fixAll");
      assert.deepEqual(messages, ["There is no preferred fix for this file."]);
    } finally {
      Object.assign(window, originals);
    }
  });

  itOnPosix("saves without waiting for a busy server, even with fix-all on save", async () => {
    await setSetting("editor.codeActionsOnSave", { "source.fixAll": "always" });
    try {
      const { document } = await open({ ...PAIR, "report.summary.md": RIGHT });
      await expectStatus(/clean/);
      await whileServerIsStopped(async () => {
        await replace(document, "27", "72");
        void executeCommand("workbench.action.files.save");
        await eventually(() => assert.equal(readFileSync(document.fileName, "utf8"), WRONG));
      });
      await expectUnderlined(document, ["72"]);
    } finally {
      await setSetting("editor.codeActionsOnSave", undefined);
    }
  });

  itOnPosix("checks only the last text after fast typing", async () => {
    const { document } = await open(PAIR);
    await expectUnderlined(document, ["72"]);
    const widths = new Set<number>();
    const listener = vscode.languages.onDidChangeDiagnostics(() => {
      for (const { range } of vscode.languages.getDiagnostics(document.uri))
        widths.add(range.end.character - range.start.character);
    });
    await whileServerIsStopped(async () => {
      for (const digit of "345678") {
        const edit = new vscode.WorkspaceEdit();
        edit.insert(document.uri, rangeOf(document, " cracked").start, digit);
        await vscode.workspace.applyEdit(edit);
      }
      // Once this is written, so is every edit before it.
      await extension.exports.client.sendNotification("$/flush");
    });
    await expectUnderlined(document, ["72345678"]);
    listener.dispose();
    assert.deepEqual(
      [...widths].filter((width) => width !== 2 && width !== 8),
      [],
    );
  });

  it("says so when ONNX Runtime will not load, and again after an edit", async () => {
    const refuse = 'process.dlopen = () => { throw new Error("wrong ELF class"); };';
    const script = join(temporaryFolder({ "refuse.cjs": refuse }), "refuse.cjs");
    const { document } = await open(PAIR);
    await expectStatus(/1 finding/);
    const { NODE_OPTIONS = "" } = process.env;
    process.env.NODE_OPTIONS = `--require ${JSON.stringify(script)}`;
    try {
      await restartServer();
      await expectStatus(/not checked.*ONNX Runtime.*wrong ELF class/);
      await replace(document, "72", "27");
      await executeCommand("sourcebound.fixAll");
      await expectStatus(/not checked.*ONNX Runtime.*wrong ELF class/);
      await eventually(() =>
        assert.match(vscode.languages.getDiagnostics(document.uri)[0]!.message, /wrong ELF class/),
      );
    } finally {
      process.env.NODE_OPTIONS = NODE_OPTIONS;
      await restartServer();
    }
    await expectStatus(/clean/);
  });

  it("restarts a killed server with its scratch checks, and says so when it keeps dying", async () => {
    const { document } = await open({ "notes.md": WRONG });
    await executeCommand("sourcebound.checkAgainst", { pasted: SOURCE });
    await expectStatus(/1 finding/);
    await killServer();
    await replace(document, "72", "27");
    await expectStatus(/clean/);
    // The client gives up after five deaths in three minutes, or sooner if its writes fail too.
    await eventually(async () => {
      if (extension.exports.client.isRunning()) await killServer();
      assert.match(statusText() ?? "", /not checked.*stopped/);
    }, 240);
    await replace(document, "27", "72");
    await restartServer();
    await expectUnderlined(document, ["72"]);
  });
});
