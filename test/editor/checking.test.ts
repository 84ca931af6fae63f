import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import type { Exports } from "../../src/extension/main";
import { eventually } from "../harness/eventually";
import { temporaryFolder, type Files } from "../harness/folders";
import { closeEditors, replace, show, workspaceFiles } from "../harness/workspace";

const SOURCE = "The bridge opened in 1974. Inspectors found 27 cracked beams under the deck.\n";
const WRONG = "Inspectors found 72 cracked beams.\n";
const RIGHT = "Inspectors found 27 cracked beams.\n";
const PAIR = { "report.summary.md": WRONG, "report.source.txt": SOURCE };

const { executeCommand } = vscode.commands;
const extension = vscode.extensions.getExtension<Exports>("sourcebound.sourcebound")!;

/** Shows the first of the files. */
async function open(files: Files) {
  const uri = workspaceFiles(files);
  return { uri, document: await show(uri(Object.keys(files)[0]!)) };
}

function statusText(): string | undefined {
  const { selector, text, detail } = extension.exports.status;
  const applies = vscode.languages.match(selector, vscode.window.activeTextEditor!.document) > 0;
  return applies ? `${text} (${detail})` : undefined;
}

const expectStatus = (pattern: RegExp) =>
  eventually(() => assert.match(statusText() ?? "", pattern));

const expectUnderlined = (document: vscode.TextDocument, texts: string[]) =>
  eventually(() => {
    const diagnostics = vscode.languages.getDiagnostics(document.uri);
    assert.deepEqual(
      diagnostics.map(({ range }) => document.getText(range)),
      texts,
    );
    return diagnostics;
  });

async function bestFix(document: vscode.TextDocument): Promise<() => Thenable<unknown>> {
  const [diagnostic] = await expectUnderlined(document, ["72"]);
  return eventually(async () => {
    const args = [document.uri, diagnostic!.range, "quickfix"];
    const [action] = await executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      ...args,
    );
    assert.equal(action?.title, 'Change "72" to "27"');
    return () => executeCommand(action.command!.command, ...action.command!.arguments!);
  });
}

describe("checking in VS Code", () => {
  afterEach(closeEditors);

  const config = '{ "version": 1, "summaries": { "briefs/*.txt": "notes/*.txt" } }';
  const pairings: Record<string, Files> = {
    "report.source.*": PAIR,
    "report.*": { "Q3 [final].summary.txt": WRONG, "Q3 [final].md": SOURCE },
    "sources/": { "summary.md": WRONG, "sources/a.txt": SOURCE },
    "front matter": { "a.md": `---\nsources: b.txt\n---\n\n${WRONG}`, "b.txt": SOURCE },
    "sourcebound.json": {
      "briefs/a.txt": WRONG,
      "notes/b.txt": SOURCE,
      "sourcebound.json": config,
    },
  };
  for (const [way, files] of Object.entries(pairings)) {
    it(`pairs by ${way}`, async () => {
      await expectUnderlined((await open(files)).document, ["72"]);
      await expectStatus(/1 finding/);
    });
  }

  it("links a Markdown summary in its front matter", async () => {
    const { uri, document } = await open({
      "a.md": `---\ntitle: A\n---\n${WRONG}`,
      "b.txt": SOURCE,
    });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    assert.equal(document.getText(), `---\ntitle: A\nsources:\n  - b.txt\n---\n${WRONG}`);
    await expectUnderlined(document, ["72"]);
  });

  it("links plain text in the nearest sourcebound.json", async () => {
    const { uri, document } = await open({
      "a.txt": WRONG,
      "b.txt": SOURCE,
      "sourcebound.json": config,
    });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    await expectUnderlined(document, ["72"]);
    assert.deepEqual(JSON.parse(readFileSync(uri("sourcebound.json").fsPath, "utf8")).summaries, {
      "briefs/*.txt": "notes/*.txt",
      "a.txt": ["b.txt"],
    });
  });

  it("links plain text outside any workspace in a new sourcebound.json", async () => {
    const folder = vscode.Uri.file(temporaryFolder({ "a.txt": WRONG, "b.txt": SOURCE }));
    const source = vscode.Uri.joinPath(folder, "b.txt");
    const document = await show(vscode.Uri.joinPath(folder, "a.txt"));
    await executeCommand("sourcebound.linkSources", undefined, [source]);
    await expectUnderlined(document, ["72"]);
    // The new watcher starts a moment later, so the change is repeated until it is seen.
    await eventually(() => {
      writeFileSync(source.fsPath, WRONG);
      return eventually(() => assert.match(statusText()!, /clean/), 2);
    });
  });

  it("places findings and evidence after a BOM, emoji and CRLF", async () => {
    const { document } = await open({
      "r.summary.md": "\uFEFF# 🌉\r\n\r\n🌉 Inspectors found 72 cracked beams.\r\n",
      "r.source.txt": "\uFEFFInspectors found 27 cracked beams 🌉.\r\n",
    });
    const [diagnostic] = await expectUnderlined(document, ["72"]);
    const { uri, range } = diagnostic!.relatedInformation![0]!.location;
    assert.equal((await show(uri)).getText(range), "Inspectors found 27 cracked beams 🌉.");
  });

  it("applies the best quick fix, and is then clean", async () => {
    const { document } = await open(PAIR);
    await (
      await bestFix(document)
    )();
    assert.equal(document.getText(), RIGHT);
    await expectStatus(/clean \(against .*report\.source\.txt/);
    await expectUnderlined(document, []);
  });

  it("underlines a wrong name", async () => {
    const { document } = await open({
      "r.summary.md": "The inspection was led by Walter Okafor.",
      "r.source.txt": "The bridge was inspected in March. The inspection was led by Priya Raman.",
    });
    await expectUnderlined(document, ["Walter Okafor"]);
  });

  it("does not apply a fix to another version of the text", async () => {
    const { document } = await open(PAIR);
    const apply = await bestFix(document);
    await replace(document, "Inspectors", "The inspectors");
    await apply();
    assert.equal(document.getText(), "The inspectors found 72 cracked beams.\n");
  });

  it("fixes all by command", async () => {
    const { document } = await open(PAIR);
    await expectStatus(/1 finding/);
    await executeCommand("sourcebound.fixAll");
    assert.equal(document.getText(), RIGHT);
  });

  it("fixes all on save, in what was just typed", async () => {
    const settings = vscode.workspace.getConfiguration("editor");
    await settings.update("codeActionsOnSave", { "source.fixAll.sourcebound": "always" }, true);
    try {
      const { document } = await open({ ...PAIR, "report.summary.md": RIGHT });
      await expectStatus(/clean/);
      await replace(document, "27", "72");
      await executeCommand("workbench.action.files.save");
      assert.equal(readFileSync(document.fileName, "utf8"), RIGHT);
      assert.equal(document.isDirty, false);
    } finally {
      await settings.update("codeActionsOnSave", undefined, true);
    }
  });

  it("follows a source as it is edited", async () => {
    const { uri, document } = await open(PAIR);
    await expectUnderlined(document, ["72"]);
    await replace(await show(uri("report.source.txt")), "27", "72");
    await expectUnderlined(document, []);
  });

  it("says that there is no source, until one appears on disk", async () => {
    const { uri, document } = await open({ "report.summary.md": WRONG });
    await expectStatus(/not checked.*no source/);
    writeFileSync(uri("report.txt").fsPath, SOURCE);
    await expectUnderlined(document, ["72"]);
  });

  it("says why a PDF source was not checked", async () => {
    await open({ "report.summary.md": RIGHT, "report.pdf": "%PDF-1.4" });
    await expectStatus(/not checked \(report\.pdf: PDF and Word/);
  });

  it("is silent on sources, other files and untitled ones", async () => {
    const uri = workspaceFiles({ ...PAIR, "notes.md": WRONG });
    const untitled = await vscode.workspace.openTextDocument({ language: "markdown" });
    const others = [uri("notes.md"), uri("report.source.txt"), untitled.uri];
    for (const other of others) await show(other);
    await expectUnderlined(await show(uri("report.summary.md")), ["72"]);
    for (const other of others) {
      await expectUnderlined(await show(other), []);
      await eventually(() => assert.equal(statusText(), undefined));
    }
  });

  it("restarts a killed server, and says so when it keeps dying", async () => {
    const { document } = await open(PAIR);
    const { client } = extension.exports;
    const server = () => client.serverProcess;
    for (let deaths = 0; deaths < 5; deaths++) {
      await expectStatus(/1 finding/);
      const killed = server()!;
      killed.kill("SIGKILL");
      await eventually(() => assert.notEqual(server(), killed));
    }
    await expectStatus(/not checked.*stopped/);
    await executeCommand("sourcebound.restart");
    await expectStatus(/1 finding/);
    await expectUnderlined(document, ["72"]);
  });
});
