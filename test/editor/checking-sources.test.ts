import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { pdfFile, wordFile } from "../formats/studies/samples";
import { eventually } from "../harness/eventually";
import { closeEditors, show } from "../harness/workspace";
import {
  executeCommand,
  expectStatus,
  expectUnderlined,
  onDisk,
  open,
  openEvidence,
  RIGHT,
  SOURCE,
  statusText,
  WRONG,
} from "./checking-steps";

const OPENED = "The bridge opened in 1974.";
const FOUND = "Inspectors found 27 cracked beams under the deck.";
const SUMMARY = { "report.summary.md": WRONG };

describe("sources in VS Code", () => {
  afterEach(closeEditors);

  const formats = {
    pdf: pdfFile([OPENED, FOUND]),
    docx: wordFile([OPENED, FOUND]),
    html: `<!doctype html><title>Bridge</title><body><p>${OPENED}</p><p>${FOUND}</p></body>`,
    md: `# Bridge\n\n**${OPENED}**\n\n${FOUND}\n`,
    vtt: `WEBVTT\n\n00:01.000 --> 00:03.000\n${OPENED}\n\n00:03.000 --> 00:06.000\n${FOUND}\n`,
    srt: `1\n00:00:01,000 --> 00:00:03,000\n${OPENED}\n\n2\n00:00:03,000 --> 00:00:06,000\n${FOUND}\n`,
    csv: `Title,Abstract\nThe bridge,${OPENED} ${FOUND}\n`,
  };
  for (const [format, content] of Object.entries(formats)) {
    it(`opens evidence in a .${format} file at the passage`, async () => {
      const { document } = await open({ ...SUMMARY, [`report.source.${format}`]: content });
      await expectStatus(new RegExp(`1 finding \\(against .*report\\.source\\.${format}\\)`));
      assert.ok((await openEvidence(document)).passage.includes(FOUND));
    });
  }

  it("names the file and page among several sources, and shows a PDF as read-only text", async () => {
    const { document } = await open({
      "summary.md": WRONG,
      "sources/history.txt": OPENED,
      "sources/survey.pdf": formats.pdf,
    });
    const { source, message } = await openEvidence(document);
    assert.match(source.uri.toString(), /^sourcebound-source:.*\/survey\.pdf/);
    assert.equal(message, `Page 1: ${FOUND}`);
    // Lines that began to wrap only later would push the passage out of view.
    assert.equal(source.languageId, "sourcebound-source");
    const text = source.getText();
    await executeCommand("type", { text: "x" });
    assert.equal(source.getText(), text);
  });

  it("follows a PDF that changes, in the findings and in its open text", async () => {
    const { uri, document } = await open({ ...SUMMARY, "report.pdf": formats.pdf });
    const { source } = await openEvidence(document);
    await onDisk(
      () => writeFileSync(uri("report.pdf").fsPath, pdfFile([OPENED, WRONG.trim()])),
      () => assert.match(source.getText(), /72 cracked/),
    );
    await expectUnderlined(document, []);
  });

  it("notices a source that is renamed, and one that is deleted", async () => {
    const { uri, document } = await open({
      "a.md": `---\nsources: [notes.txt]\n---\n\n${RIGHT}`,
      "b.summary.md": RIGHT,
      "notes.txt": SOURCE,
    });
    await expectStatus(/clean/);
    const [old, renamed] = [uri("notes.txt").fsPath, uri("b.txt").fsPath];
    await onDisk(
      () => renameSync(old, renamed),
      () => assert.match(statusText()!, /not checked.*"notes\.txt" was not found/),
      () => renameSync(renamed, old),
    );
    await eventually(() =>
      assert.equal(vscode.languages.getDiagnostics(document.uri)[0]?.code, "unchecked"),
    );
    await show(uri("b.summary.md"));
    await expectStatus(/clean.*b\.txt/);
    await onDisk(
      () => rmSync(renamed),
      () => assert.match(statusText()!, /not checked.*no source/),
      () => writeFileSync(renamed, SOURCE),
    );
  });

  const key = `<${"00".repeat(32)}>`;
  const bad = {
    scanned: pdfFile([]),
    encrypted: pdfFile(
      [FOUND],
      `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`,
    ),
    damaged: "%PDF-1.4",
  };
  for (const [fault, content] of Object.entries(bad)) {
    it(`names a PDF that is ${fault}, though another source supports all`, async () => {
      await open({ "summary.md": RIGHT, "sources/a.txt": SOURCE, "sources/b.pdf": content });
      await expectStatus(new RegExp(`not checked.*b\\.pdf: .*${fault}`));
    });
  }
});
