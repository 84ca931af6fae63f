import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import * as vscode from "vscode";
import { eventually } from "../harness/eventually";
import { discardEditors, replace, show, workspaceFiles } from "../harness/workspace";
import {
  executeCommand,
  expectStatus,
  expectUnderlined,
  open,
  openEvidence,
  quickFix,
  rangeOf,
  RIGHT,
  SOURCE,
  statusText,
  WRONG,
} from "./checking-steps";

const LATE = "The bridge opened in 1947.";

async function untitled(content: string): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument({ content, language: "plaintext" });
  return show(document.uri);
}

async function select(document: vscode.TextDocument, text: string): Promise<void> {
  const { start, end } = rangeOf(document, text);
  (await vscode.window.showTextDocument(document)).selection = new vscode.Selection(start, end);
}

/** Runs a command that asks for sources, and takes the first choice. The list closes if an editor takes the focus, so this may repeat. */
function withFirstChoice(command: string, status: RegExp): Promise<void> {
  return eventually(async () => {
    let isDone = false;
    void executeCommand(command).then(() => (isDone = true));
    await eventually(async () => {
      await executeCommand("workbench.action.acceptSelectedQuickOpenItem");
      assert.ok(isDone);
    });
    await eventually(() => assert.match(statusText() ?? "", status), 20);
  });
}

describe("summaries in VS Code", () => {
  afterEach(discardEditors);

  const kinds = {
    tex: "\\documentclass{article}\n\\begin{document}\n% It had 55 piers.\nInspectors found \\textbf{72} cracked beams~\\cite{survey}.\n\\end{document}\n",
    qmd: `---\ntitle: Bridge\n---\n\n\`\`\`{r}\npiers <- 55\n\`\`\`\n\n${WRONG}`,
    txt: WRONG,
  };
  for (const [kind, text] of Object.entries(kinds)) {
    it(`checks and fixes a .${kind} file, and leaves its markup alone`, async () => {
      const { document } = await open({ [`r.summary.${kind}`]: text, "r.source.txt": SOURCE });
      await expectUnderlined(document, ["72"]);
      await (await quickFix(document, "72", 'Change "72" to "27"')).apply();
      assert.equal(document.getText(), text.replace("72", "27"));
    });
  }

  it("links a Quarto file in its front matter, though it opens as plain text", async () => {
    const { uri, document } = await open({ "a.qmd": WRONG, "b.txt": SOURCE });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    assert.match(readFileSync(document.fileName, "utf8"), /^---\nsources:\n {2}- b\.txt/);
    await expectUnderlined(document, ["72"]);
  });

  it("links a LaTeX file in a comment", async () => {
    const { uri, document } = await open({ "a.tex": kinds.tex, "b.txt": SOURCE });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    assert.match(document.getText(), /^% sources: b\.txt/);
    await expectUnderlined(document, ["72"]);
  });

  it("mends a quotation with the source's words", async () => {
    const said = "the bridge is safe for light traffic";
    const misquoted = "the bridge is fine for light traffic";
    const { document } = await open({
      "r.summary.md": `The mayor said "${misquoted}".`,
      "r.source.txt": `The mayor said "${said}" on Monday.`,
    });
    await (await quickFix(document, misquoted, `Change "${misquoted}" to "${said}"`)).apply();
    assert.equal(document.getText(), `The mayor said "${said}".`);
  });

  it("checks an untitled document against the clipboard, until that is ended", async () => {
    const document = await untitled(WRONG);
    await vscode.env.clipboard.writeText(SOURCE);
    await withFirstChoice("sourcebound.checkAgainst", /1 finding \(against Pasted text\)/);
    assert.match((await openEvidence(document)).passage, /^Inspectors found 27/);
    await show(document.uri);
    await executeCommand("sourcebound.endScratch");
    await expectUnderlined(document, []);
    await eventually(() => assert.equal(statusText(), undefined));
  });

  it("checks an untitled document against files, in whatever language it is given", async () => {
    const uri = workspaceFiles({ "b.txt": SOURCE });
    const document = await untitled(`% ${LATE}\n\n${WRONG}`);
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    await expectStatus(/[2-9] findings/);
    await vscode.languages.setTextDocumentLanguage(document, "latex");
    await expectUnderlined(document, ["72"]);
    assert.deepEqual(readdirSync(uri("").fsPath), ["b.txt"]);
  });

  it("goes on checking an untitled document once it is saved", async () => {
    const file = workspaceFiles({})("a.txt");
    await replace(await show(file.with({ scheme: "untitled" })), "", WRONG);
    await executeCommand("sourcebound.checkAgainst", { pasted: SOURCE });
    await expectStatus(/1 finding/);
    await executeCommand("workbench.action.files.save");
    await eventually(() => assert.equal(readFileSync(file.fsPath, "utf8"), WRONG));
    await expectUnderlined(await show(file), ["72"]);
  });

  it("checks a selection alone, and follows it through edits", async () => {
    const { document } = await open({ "notes.md": `${LATE}\n\n${WRONG}\nI have 3 cats.\n` });
    await select(document, WRONG.trim());
    await executeCommand("sourcebound.checkSelection", { pasted: SOURCE });
    await expectStatus(/1 finding in the selection/);
    await replace(
      document,
      LATE,
      `# 🌉 Notes\n\nThere are 400 rivets on each of the piers. ${LATE}`,
    );
    await replace(document, "72", "93");
    await expectUnderlined(document, ["93"]);
    await replace(document, "93", "27");
    await expectStatus(/clean in the selection/);
  });

  it("checks a selection against the summary's own sources", async () => {
    const { document } = await open({ "r.summary.md": `${LATE} ${RIGHT}`, "r.source.txt": SOURCE });
    await expectUnderlined(document, ["1947"]);
    await select(document, "27 cracked");
    await withFirstChoice(
      "sourcebound.checkSelection",
      /clean in the selection \(against .*r\.source\.txt/,
    );
    await executeCommand("sourcebound.endScratch");
    await expectUnderlined(document, ["1947"]);
  });
});
