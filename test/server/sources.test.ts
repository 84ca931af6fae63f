import assert from "node:assert/strict";
import { readFileSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { FileChangeType } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import type { Editor } from "../../src/server/editor";
import { SET_SCRATCH, SOURCE_SUFFIX, TRUST_METHOD } from "../../src/server/protocol";
import { SourceFiles } from "../../src/server/source-files";
import { accept } from "../../src/workspace/accepted-file";
import { pdfFile } from "../formats/studies/samples";
import { eventually } from "../harness/eventually";
import { temporaryFolder, writeFiles } from "../harness/folders";
import type { EditorStandIn } from "./editor-stand-in";
import { FILES, SOURCE, start, SUMMARY } from "./fake-checker";

const WRONG = "It has 72 beams.";
const sentence = (beams: number): string =>
  `The inspectors found that the old bridge has ${beams} cracked beams.`;
const ASKS = { capabilities: { workspace: { textDocumentContent: {} } } };

const contentOf = async (editor: EditorStandIn, uri: string): Promise<string> =>
  (await editor.connection.sendRequest<{ text: string }>("workspace/textDocumentContent", { uri }))
    .text;

const evidenceOf = async (editor: EditorStandIn, name = SUMMARY) =>
  (await editor.settled(name)).diagnostics[0]!.relatedInformation![0]!;

describe("the server's sources", () => {
  it("are parsed once while they are unchanged, whether or not they can be read", async () => {
    const folder = temporaryFolder({ "a.pdf": pdfFile([sentence(27)]), "b.pdf": "%PDF-1.4" });
    let waits = 0;
    const editor = { folders: {}, texts: { showExtracted: async () => "" } } as unknown as Editor;
    const files = new SourceFiles(() => undefined, editor);
    const read = (name: string) =>
      files
        .read(join(folder, name), { onWait: () => void waits++ })
        .catch((error: unknown) => error);
    const [text, refusal] = [await read("a.pdf"), await read("b.pdf")];
    assert.ok(refusal instanceof Error);
    assert.deepEqual(await read("a.pdf"), text);
    assert.equal(await read("b.pdf"), refusal);
    assert.equal(waits, 2);
    writeFiles(folder, { "a.pdf": pdfFile([sentence(128)]) });
    assert.match((await files.read(join(folder, "a.pdf"))).text, /128/);
  });

  it("serve a PDF's text at the passage, and say when it has changed", async () => {
    const { editor } = await start({ "r.pdf": pdfFile([sentence(27)]) }, ASKS);
    const refreshed: string[] = [];
    editor.connection.onRequest(
      "workspace/textDocumentContent/refresh",
      ({ uri }) => void refreshed.push(uri),
    );
    await editor.type(SUMMARY, WRONG);
    const { location, message } = await evidenceOf(editor);
    assert.match(location.uri, /^sourcebound-source:.*r\.pdf/);
    assert.equal(message, `Page 1: ${sentence(27)}`);
    const shown = TextDocument.create("", "", 0, await contentOf(editor, location.uri));
    assert.equal(shown.getText(location.range), sentence(27));

    refreshed.length = 0;
    renameSync(join(editor.folder, "r.pdf"), join(editor.folder, "other.pdf"));
    await editor.changedOnDisk("r.pdf", FileChangeType.Deleted);
    await eventually(() => assert.deepEqual(refreshed, [location.uri]));
    assert.match(await contentOf(editor, location.uri), /r\.pdf: no such file/);
    const { status, diagnostics } = await editor.settled(SUMMARY);
    assert.deepEqual([status?.state, diagnostics[0]?.code], ["unlinked", "unchecked"]);
  });

  it("are read-only files for an editor that cannot ask for a text", async () => {
    const { editor } = await start({ "r.pdf": pdfFile([sentence(27)]) });
    await editor.type(SUMMARY, WRONG);
    const { scheme, fsPath } = URI.parse((await evidenceOf(editor)).location.uri);
    assert.deepEqual([scheme, statSync(fsPath).mode & 0o222], ["file", 0]);
    assert.match(readFileSync(fsPath, "utf8"), /27 cracked/);
    // This editor watches no files either.
    writeFiles(editor.folder, { "r.pdf": pdfFile([sentence(128)]) });
    await editor.edit(SUMMARY, "72", "73");
    await editor.settled(SUMMARY);
    assert.match(readFileSync(fsPath, "utf8"), /128 cracked/);
  });

  it("follow the front matter as it is typed", async () => {
    const { editor } = await start({ "a.txt": sentence(27), "b.txt": sentence(72) });
    await editor.type("n.md", `---\nsources: a.txt\n---\n${WRONG}`);
    assert.deepEqual((await editor.settled("n.md")).underlined, ["72"]);
    await editor.edit("n.md", "a.txt", "b.txt");
    assert.deepEqual((await editor.settled("n.md")).underlined, []);
  });

  describe("in a workspace that is not trusted", () => {
    const ways: Record<string, (editor: EditorStandIn, outside: string) => Promise<unknown>> = {
      "front matter": (editor, outside) =>
        editor.type(SUMMARY, `---\nsources: ${JSON.stringify(outside)}\n---\n${WRONG}`),
      "a symbolic link": (editor, outside) => {
        symlinkSync(outside, join(editor.folder, SOURCE));
        return editor.type(SUMMARY, WRONG);
      },
      "a scratch check": async (editor, outside) => {
        await editor.type(SUMMARY, WRONG);
        const scratch = { files: [URI.file(outside).toString()] };
        return editor.execute({ command: SET_SCRATCH, arguments: [editor.uri(SUMMARY), scratch] });
      },
    };
    for (const [way, link] of Object.entries(ways)) {
      it(`are not read outside it through ${way}, until it is trusted`, async () => {
        const outside = join(temporaryFolder(FILES), SOURCE);
        const { editor, calls } = await start(
          {},
          { ...ASKS, initializationOptions: { trusted: false } },
        );
        await link(editor, outside);
        const { status } = await editor.settled(SUMMARY);
        assert.equal(status?.state, "failed");
        assert.deepEqual([status.remedy, calls], ["trust", []]);
        const text = URI.file(outside + SOURCE_SUFFIX)
          .with({ scheme: "sourcebound-source" })
          .toString();
        assert.match(await contentOf(editor, text), /source\.txt: .*not trusted/);
        await editor.connection.sendNotification(TRUST_METHOD, { trusted: true });
        assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72"]);
      });
    }

    it("are checked with no acceptance from above it, until it is trusted", async () => {
      const top = temporaryFolder({ [`work/${SOURCE}`]: FILES[SOURCE]! });
      const summary = join(top, "work", SUMMARY);
      await accept(summary, { text: "72", sentence: WRONG }, top);
      const workspaceFolders = [{ name: "work", uri: URI.file(join(top, "work")).toString() }];
      const { editor } = await start(
        {},
        { workspaceFolders, initializationOptions: { trusted: false } },
      );
      const name = relative(editor.folder, summary);
      await editor.type(name, WRONG);
      assert.deepEqual((await editor.settled(name)).underlined, ["72"]);
      await editor.connection.sendNotification(TRUST_METHOD, { trusted: true });
      assert.deepEqual((await editor.settled(name)).underlined, []);
    });

    it("are read in any of its folders, as these come and go", async () => {
      const other = temporaryFolder(FILES);
      const { editor } = await start(
        {},
        {
          initializationOptions: { trusted: false },
          capabilities: { workspace: { workspaceFolders: true } },
        },
      );
      await ways["front matter"]!(editor, join(other, SOURCE));
      const folders = [{ name: "other", uri: URI.file(other).toString() }];
      const after = async (added: object[], removed: object[]) => {
        await editor.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
          event: { added, removed },
        });
        return (await editor.settled(SUMMARY)).status?.state;
      };
      assert.deepEqual([await after(folders, []), await after([], folders)], ["checked", "failed"]);
    });
  });
});
