import assert from "node:assert/strict";
import type { ClientCapabilities, Hover, MarkupContent } from "vscode-languageserver";
import type { Checker } from "../../src/server/checker";
import type { EditorStandIn } from "./editor-stand-in";
import { compareNumbers, FILES, SOURCE, stallingOn, start, SUMMARY } from "./fake-checker";

const RICH: ClientCapabilities = {
  textDocument: { hover: { contentFormat: ["markdown"] }, definition: { linkSupport: true } },
};
const PASSAGE = { start: { line: 0, character: 0 }, end: { line: 0, character: 16 } };

function ask<T>(editor: EditorStandIn, method: string, text: string): Promise<T | null> {
  return editor.connection.sendRequest(`textDocument/${method}`, {
    textDocument: { uri: editor.uri(SUMMARY) },
    position: editor.rangeOf(SUMMARY, text).start,
  });
}

async function hover(editor: EditorStandIn, text: string): Promise<string | undefined> {
  return ((await ask<Hover>(editor, "hover", text))?.contents as MarkupContent | undefined)?.value;
}

describe("evidence in any editor", () => {
  it("shows plain text to an editor that asks for no Markdown", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "# Title\n\nIt has 27 beams. There are 72 beams.");
    const evidence = "“It has 27 beams.”\nEvidence: r.source.txt, line 1";
    assert.equal(await hover(editor, "has"), `Supported.\n\n${evidence}`);
    assert.equal(await hover(editor, "There"), `Contradicted. Not 72.\n\n${evidence}`);
    assert.equal(await hover(editor, "72"), `Contradicted. Not 72.\n\n${evidence}`);
    assert.equal(await hover(editor, "Title"), undefined);
  });

  it("does not repeat a diagnostic that the editor shows above the hover", async () => {
    const { editor } = await start(FILES, {
      initializationOptions: { hoversShowDiagnostics: true },
    });
    await editor.type(SUMMARY, "There are 72 beams.");
    assert.equal(await hover(editor, "72"), "Contradicted.");
    assert.match((await hover(editor, "There"))!, /^Contradicted\. Not 72\.\n\n“It has 27/);
  });

  it("escapes markup in a finding's message and in a source's name", async () => {
    const markup = "[a](b) $(bug) `c`";
    const checker: Checker = async (...given) => {
      const result = await compareNumbers(...given);
      return { ...result, findings: result.findings.map((each) => ({ ...each, message: markup })) };
    };
    const files = { [`r.source.${markup}.txt`]: FILES[SOURCE] };
    const { editor } = await start(files, { capabilities: RICH }, checker);
    await editor.type(SUMMARY, "There are 72 beams.");
    const escaped = "\\[a\\](b) \\$(bug) \\`c\\`";
    assert.equal(
      await hover(editor, "There"),
      `**Contradicted.** ${escaped}\n\n“It has 27 beams.”  \n*Evidence: r.source.${escaped}.txt, line 1*`,
    );
  });

  it("covers the sentence after emoji and CRLF, and escapes a source's markup", async () => {
    const files = { [SOURCE]: "It has 27 [beams](command:a) <b>." };
    const { editor } = await start(files, { capabilities: RICH });
    await editor.type(SUMMARY, "🌉\r\n\r\n🌉 It has 27 beams.");
    const { contents, range } = (await ask<Hover>(editor, "hover", "has"))!;
    assert.deepEqual(range, editor.rangeOf(SUMMARY, "It has 27 beams."));
    assert.ok((contents as MarkupContent).value.includes("\\[beams\\](command\\:a) \\<b\\>"));
  });

  it("never answers with evidence for an older text", async () => {
    const { editor } = await start(FILES, {}, stallingOn("It has 72 beams."));
    await editor.type(SUMMARY, "It has 27 beams.");
    await editor.settled(SUMMARY);
    await editor.edit(SUMMARY, "27", "72");
    const overtaken = hover(editor, "It");
    await editor.edit(SUMMARY, "72", "73");
    assert.equal(await overtaken, undefined);
    assert.match((await hover(editor, "It"))!, /^Contradicted\. Not 73\./);

    await editor.type(SOURCE, "It has 73 beams.");
    assert.match((await hover(editor, "It"))!, /^Supported\.\n\n“It has 73/);
  });

  it("goes to the passage, with a link only if the editor takes one", async () => {
    for (const capabilities of [{}, RICH]) {
      const { editor } = await start(FILES, { capabilities });
      await editor.type(SUMMARY, "It has 27 beams.");
      const link = {
        originSelectionRange: PASSAGE,
        targetUri: editor.uri(SOURCE),
        targetRange: PASSAGE,
        targetSelectionRange: PASSAGE,
      };
      assert.deepEqual(
        await ask(editor, "definition", "beams"),
        capabilities === RICH ? [link] : { uri: editor.uri(SOURCE), range: PASSAGE },
      );
    }
  });

  it("leaves a link's address to the editor", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "It has [27 beams](plan.md) in all.");
    assert.equal(await ask(editor, "definition", "plan"), null);
    assert.ok(await ask(editor, "definition", "beams"));
  });
});
