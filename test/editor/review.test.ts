import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { docx, lines, paragraph, pdf, run } from "../formats/sources/files";
import { eventually } from "../harness/eventually";
import { closeEditors, replace, show } from "../harness/workspace";
import {
  executeCommand,
  expectUnderlined,
  extension,
  open,
  rangeOf,
  setSetting,
  SOURCE,
  untilPaused,
} from "./checking-steps";
import { click, expectHighlighted, expectRows, findRow, review, spoken } from "./review-steps";

const OPENED = "The bridge opened in 1974.";
const WRONG = "Inspectors found 72 cracked beams.";
const BEAMS = "Inspectors found 27 cracked beams under the deck.";
const FILES = {
  "report.summary.md": `# Bridge\n\n${OPENED}\n${WRONG}\n`,
  "report.source.txt": SOURCE,
};
const ROWS = [`Supported, line 3: ${OPENED}`, `Contradicted, line 4: ${WRONG}`];

const expectHover = (document: vscode.TextDocument, text: string, pattern: RegExp) =>
  eventually(async () => {
    const at = rangeOf(document, text).start;
    const [hover] = await executeCommand<vscode.Hover[]>(
      "vscode.executeHoverProvider",
      document.uri,
      at,
    );
    const shown = hover!.contents[0] as vscode.MarkdownString;
    assert.match(shown.value, pattern);
    assert.ok(!shown.isTrusted && !shown.supportHtml);
  });

const expectSelected = (text: string) =>
  eventually(() => {
    const { document, selection } = vscode.window.activeTextEditor!;
    assert.equal(document.getText(selection), text);
  });

const expectEmpty = (state: string) =>
  eventually(() => {
    const { view } = review();
    assert.deepEqual([view.state, view.getChildren(), view.tree.message], [state, [], undefined]);
  });

describe("evidence and the Review view in VS Code", () => {
  before(() => extension.activate());
  afterEach(async () => {
    await executeCommand("sourcebound.review.showAll");
    await closeEditors();
  });

  it("shows the evidence for any sentence in a hover", async () => {
    const { document } = await open(FILES);
    await expectHover(
      document,
      "opened",
      /Supported[^]*opened in 1974[^]*report\.source\.txt, line 1/,
    );
    await expectHover(document, "Inspectors", /Contradicted[^]*27 cracked beams under the deck/);
    // On the underline, the diagnostic shows the passage.
    await expectHover(document, "72", /^\*\*Contradicted\.\*\*(?![^]*27 cracked)/);
  });

  const sources = {
    "report.source.txt": [SOURCE, /report\.source\.txt, line 1/],
    "report.source.pdf": [
      pdf([lines(72, 100, [OPENED]), lines(72, 300, [BEAMS])]),
      /report\.source\.pdf, page 2/,
    ],
    "report.source.docx": [
      docx(paragraph(run(OPENED)) + paragraph(run(BEAMS))),
      /report\.source\.docx\*/,
    ],
  } as const;
  for (const [name, [content, citation]] of Object.entries(sources)) {
    it(`goes to the passage in ${name}, highlights it, and keeps the summary in the view`, async () => {
      const { document } = await open({
        "report.summary.md": FILES["report.summary.md"],
        [name]: content,
      });
      await expectHover(document, "Inspectors", citation);
      await eventually(async () => {
        const { start } = rangeOf(document, "cracked");
        await vscode.window.showTextDocument(document, {
          selection: new vscode.Range(start, start),
        });
        await executeCommand("editor.action.revealDefinition");
        await eventually(() => {
          const { document: source, selection } = vscode.window.activeTextEditor!;
          assert.deepEqual(selection.active, rangeOf(source, BEAMS).start);
        }, 5);
      });
      const { document: source } = await expectHighlighted(BEAMS);
      assert.equal(source.uri.scheme, name.endsWith(".txt") ? "file" : "sourcebound-source");
      await expectRows(ROWS);
    });
  }

  it("lists and counts the sentences, or only those with findings", async () => {
    await open(FILES);
    await expectRows(ROWS);
    const { tree } = review().view;
    assert.match(tree.message!, /^report\.summary\.md: 1\scontradicted, 1\ssupported\.$/);
    assert.equal(tree.badge?.value, 1);
    await executeCommand("sourcebound.review.showFindings");
    await expectRows(ROWS.slice(1));
  });

  it("opens evidence beside the summary", async () => {
    const { document } = await open(FILES);
    await click(await findRow(/^Evidence: report\.source\.txt, line 1\. Inspectors/));
    await expectHighlighted(BEAMS);
    assert.ok(vscode.window.visibleTextEditors.some((editor) => editor.document === document));
  });

  it("steps through the sentences that it lists, and round", async () => {
    const { document } = await open(FILES);
    await expectRows(ROWS);
    await executeCommand("sourcebound.review.focus");
    await eventually(() => assert.ok(review().view.tree.visible));
    const step = async (way: string, text: string): Promise<void> => {
      await executeCommand(`sourcebound.review.${way}`);
      await expectSelected(text);
    };
    // VS Code cannot select a row of a tree that it is still loading.
    await eventually(async () => {
      await vscode.window.showTextDocument(document, { selection: new vscode.Range(0, 0, 0, 0) });
      await expectSelected("");
      await step("next", OPENED);
      await step("next", WRONG);
      await eventually(
        () => assert.deepEqual(review().view.tree.selection.map(spoken), [ROWS[1]]),
        10,
      );
    });
    await step("next", OPENED);
    await step("previous", WRONG);
    await executeCommand("sourcebound.review.showFindings");
    await step("next", WRONG);
  });

  it("applies a fix, but never to another version of the text", async () => {
    const { document } = await open(FILES);
    const fix = /^Apply the fix: Change "72" to "27"/;
    const stale = await findRow(fix);
    await replace(document, "# Bridge", "# The Bridge");
    await eventually(() => assert.match(document.getText(), /^# The/));
    await click(stale);
    assert.ok(document.getText().endsWith(`${WRONG}\n`));
    await click(await findRow(fix));
    await eventually(() => assert.ok(document.getText().endsWith("found 27 cracked beams.\n")));
    await executeCommand("notifications.clearAll");
  });

  it("accepts a finding, and undoes that", async () => {
    const { document } = await open(FILES);
    await executeCommand("sourcebound.review.accept", await findRow(/^Finding\./));
    await expectRows([ROWS[0]!, `Accepted, line 4: ${WRONG}`]);
    await expectUnderlined(document, []);
    await expectHover(document, "72", /^\*\*Accepted/);
    await executeCommand("sourcebound.review.unaccept", await findRow(/^Accepted, /));
    await expectRows(ROWS);
    await expectUnderlined(document, ["72"]);
  });

  it("says why there is nothing to list", async () => {
    await expectEmpty("none");
    const { uri } = await open({
      ...FILES,
      "other.md": WRONG,
      "lost.md": `---\nsources: gone.txt\n---\n\n${WRONG}`,
    });
    await expectRows(ROWS);
    try {
      await setSetting("sourcebound.paused", true);
      await expectEmpty("paused");
      await untilPaused(false, "sourcebound.review.remedy");
      await expectRows(ROWS);
    } finally {
      await setSetting("sourcebound.paused", undefined);
    }
    await show(uri("other.md"));
    await expectEmpty("unlinked");
    await show(uri("lost.md"));
    await eventually(() =>
      assert.match(review().view.tree.message ?? "", /^Not checked\. .*gone\.txt/),
    );
    assert.deepEqual(review().view.getChildren().map(spoken), ["Link Sources"]);
    await closeEditors();
    await expectEmpty("none");
  });

  it("exports a report of the text as it is now, and never over a source", async () => {
    const { uri, document } = await open(FILES);
    await expectRows(ROWS);
    await replace(document, "72", "73");
    await eventually(() => assert.match(document.getText(), /73/));
    for (const [name, pattern] of [
      ["a.md", /found \*\*73\*\* cracked/],
      ["a.html", /found <mark>73<\/mark> cracked/],
    ] as const) {
      await executeCommand("sourcebound.exportReport", uri(name));
      const report = readFileSync(uri(name).fsPath, "utf8");
      assert.match(report, pattern);
      assert.ok(!report.includes(uri("").fsPath));
    }
    await executeCommand("sourcebound.exportReport", uri("report.source.txt"));
    assert.equal(readFileSync(uri("report.source.txt").fsPath, "utf8"), SOURCE);
    await executeCommand("notifications.clearAll");
  });

  it("binds keys that nothing else in VS Code does", async () => {
    const bindings = await eventually(async () => {
      await executeCommand("workbench.action.openDefaultKeybindingsFile");
      const text = vscode.window.activeTextEditor!.document.getText();
      assert.match(text, /sourcebound\.review\.next/);
      return [...text.matchAll(/"key": "([^"]+)",\s+"command": "([^"]+)"/g)];
    });
    const ours = bindings.filter(([, , command]) => command!.startsWith("sourcebound.review."));
    assert.equal(ours.length, 2);
    for (const [, key, command] of ours)
      assert.deepEqual(
        bindings.filter(([, other]) => other === key).map(([, , each]) => each),
        [command],
      );
  });
});
