import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join, sep } from "node:path";
import {
  CodeActionTriggerKind,
  FileChangeType,
  type WorkspaceEditClientCapabilities,
} from "vscode-languageserver";
import type { Checker } from "../../src/server/checker";
import { toFailure } from "../../src/server/outcome";
import { eventually } from "../harness/eventually";
import { writeFiles, type Files } from "../harness/folders";
import { compareNumbers, FILES, SOURCE, stallingOn, start, SUMMARY } from "./fake-checker";

describe("the language server", () => {
  it("underlines a finding after emoji and CRLF, and links to its evidence", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "🌉\r\n🌉 It has 72 beams.");
    const { status, diagnostics, underlined } = await editor.settled(SUMMARY);
    assert.deepEqual(underlined, ["72"]);
    assert.deepEqual(status, {
      state: "checked",
      findings: 1,
      accepted: 0,
      sources: [editor.uri(SOURCE)],
    });
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 16 } };
    assert.deepEqual(diagnostics[0]!.relatedInformation, [
      { location: { uri: editor.uri(SOURCE), range }, message: "It has 27 beams." },
    ]);
  });

  it("offers the fixes at the cursor, best first", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "72 or 9");
    const cursor = { line: 0, character: 2 };
    const actions = await editor.actions(SUMMARY, {}, { start: cursor, end: cursor });
    assert.deepEqual(
      actions
        .slice(0, 2)
        .map((action) => [action.title, action.isPreferred, editor.after(SUMMARY, action)]),
      [
        ['Change "72" to "27"', true, "27 or 9"],
        ['Delete "72"', false, " or 9"],
      ],
    );
    assert.deepEqual(
      actions.slice(2).map(({ title }) => title),
      ['Accept "72" as right', "Turn off Sourcebound for this line"],
    );
  });

  it("gives versioned edits only to an editor that takes them", async () => {
    const editFor = async (workspaceEdit?: WorkspaceEditClientCapabilities) => {
      const { editor } = await start(FILES, { capabilities: { workspace: { workspaceEdit } } });
      await editor.type(SUMMARY, "Beams: 72");
      const edits = [{ range: editor.rangeOf(SUMMARY, "72"), newText: "27" }];
      return { uri: editor.uri(SUMMARY), edits, edit: (await editor.actions(SUMMARY))[0]!.edit };
    };
    const plain = await editFor();
    assert.deepEqual(plain.edit, { changes: { [plain.uri]: plain.edits } });
    const { uri, edits, edit } = await editFor({ resourceOperations: ["rename"] });
    assert.deepEqual(edit, { documentChanges: [{ textDocument: { uri, version: 1 }, edits }] });
  });

  it("fixes all that is preferred, in the text just typed", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "Beams: 72");
    await editor.settled(SUMMARY);
    await editor.type(SUMMARY, "Now 72, 5 or 9");
    const triggerKind = CodeActionTriggerKind.Automatic;
    assert.deepEqual(await editor.actions(SUMMARY, { triggerKind }), []);
    const [action] = await editor.actions(SUMMARY, { only: ["source.fixAll"], triggerKind });
    assert.equal(editor.after(SUMMARY, action!), "Now 27, 5 or 27");
  });

  it("offers nothing to a request that an edit overtook", async () => {
    const { editor } = await start(FILES, {}, stallingOn("A 72"));
    await editor.type(SUMMARY, "Beams: 72");
    await editor.settled(SUMMARY);
    await editor.type(SUMMARY, "A 72");
    const overtaken = editor.actions(SUMMARY);
    await editor.type(SUMMARY, "An 72");
    assert.deepEqual(await overtaken, []);
  });

  it("reads an open source from the editor, and a closed one from disk", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "Beams: 72");
    await editor.type(SOURCE, "It has 72 beams.");
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, []);
    await editor.close(SOURCE);
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72"]);
  });

  it("follows sources and the config on disk", async () => {
    const { editor } = await start({ "other.txt": "It has 9 beams." });
    const change = async (name: string, type: FileChangeType, text?: string) => {
      if (text === undefined) rmSync(join(editor.folder, name));
      else writeFiles(editor.folder, { [name]: text });
      await editor.changedOnDisk(name, type);
      return editor.settled(SUMMARY);
    };
    const { Created, Changed, Deleted } = FileChangeType;
    await editor.type(SUMMARY, "72 or 9");
    assert.deepEqual((await editor.settled(SUMMARY)).status, { state: "unlinked" });
    assert.deepEqual((await change(SOURCE, Created, "27 beams.")).underlined, ["72", "9"]);
    assert.deepEqual((await change(SOURCE, Changed, "72 beams.")).underlined, ["9"]);
    assert.equal((await change("sourcebound.json", Created, "{")).status?.state, "failed");
    const config = '{"version": 1, "summaries": {"*.md": "other.txt"}}';
    assert.deepEqual((await change("sourcebound.json", Changed, config)).underlined, ["72"]);
    assert.deepEqual((await change("other.txt", Deleted)).status, {
      state: "failed",
      cause: 'sourcebound.json: the source "other.txt" was not found',
    });
  });

  it("checks once for a burst of edits, with the same index, and not for other files", async () => {
    const { editor, calls } = await start(FILES);
    await editor.type(SUMMARY, "Beams: 7");
    await editor.settled(SUMMARY);
    await Promise.all(["72", "72 b", "72 beams"].map((text) => editor.type(SUMMARY, text)));
    await editor.settled(SUMMARY);
    await editor.changedOnDisk("photo.png", FileChangeType.Created);
    await editor.settled(SUMMARY);
    assert.equal(calls.length, 2);
    assert.equal(calls[0]!.index, calls[1]!.index);
  });

  it("cancels a check of an old text, and drops its findings", async () => {
    const { editor, calls } = await start(FILES, {}, stallingOn("Beams: 72"));
    await editor.type(SUMMARY, "Beams: 72");
    await eventually(() => assert.equal(calls.length, 1));
    await editor.type(SUMMARY, "Beams: 27");
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, []);
    assert.ok(calls[0]!.signal.aborted);
    assert.deepEqual(
      editor.statuses.map(({ status }) => status.state),
      ["checking", "checked"],
    );
  });

  it("clears a closed summary", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "Beams: 72");
    await editor.settled(SUMMARY);
    await editor.close(SUMMARY);
    const { status, diagnostics } = await editor.settled(SUMMARY);
    assert.deepEqual([status, diagnostics], [{ state: "none" }, []]);
  });

  it("says nothing about other files, and runs no check", async () => {
    const { editor, calls } = await start(FILES);
    await editor.type("notes.md", "72");
    await editor.settled("notes.md");
    assert.deepEqual([editor.statuses, calls], [[], []]);
  });

  it("shortens only those paths in a cause that start at the summary's folder", () => {
    const [own, other] = [join(sep, "notes", "a.txt"), join(sep, "old", "notes", "b.txt")];
    assert.deepEqual(toFailure(new Error(`${own}: no ${other}`), own), {
      state: "failed",
      cause: `a.txt: no ${other}`,
    });
  });

  const failures: [string, Files, Checker, RegExp][] = [
    ["a damaged PDF", { "r.pdf": "%PDF-1.4 27" }, compareNumbers, /r\.pdf: /],
    ["a failing checker", FILES, () => Promise.reject(new Error("No model")), /No model/],
  ];
  for (const [title, files, checker, cause] of failures) {
    it(`never looks clean with ${title}`, async () => {
      const { editor } = await start(files, {}, checker);
      await editor.type(SUMMARY, "Beams: 27");
      const { status, diagnostics } = await editor.settled(SUMMARY);
      assert.equal(status?.state, "failed");
      assert.equal(diagnostics[0]?.code, "unchecked");
      assert.match(diagnostics[0].message as string, cause);
    });
  }
});
