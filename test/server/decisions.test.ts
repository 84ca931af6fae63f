import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FileChangeType } from "vscode-languageserver";
import { ACCEPT, SET_SCRATCH } from "../../src/server/protocol";
import { ACCEPTED_NAME } from "../../src/workspace/accepted-file";
import { eventually } from "../harness/eventually";
import { writeFiles } from "../harness/folders";
import type { EditorStandIn } from "./editor-stand-in";
import { FILES, SOURCE, start, SUMMARY } from "./fake-checker";

const TWO = "It has 72 beams. It has 9 piers.";

async function actionTitled(editor: EditorStandIn, name: string, title: RegExp) {
  return (await editor.actions(name)).find((action) => title.test(action.title))!;
}

async function choose(editor: EditorStandIn, name: string, title: RegExp): Promise<string[]> {
  await editor.execute((await actionTitled(editor, name, title)).command!);
  return (await editor.settled(name)).underlined;
}

describe("the writer's decisions", () => {
  it("accepts a finding with no new check, keeps it from fix-all, and undoes that", async () => {
    const { editor, calls } = await start(FILES);
    await editor.type(SUMMARY, TWO);
    assert.deepEqual(await choose(editor, SUMMARY, /^Accept "72"/), ["9"]);
    const [fixAll] = await editor.actions(SUMMARY, { only: ["source.fixAll"] });
    assert.equal(editor.after(SUMMARY, fixAll!), "It has 72 beams. It has 27 piers.");
    assert.deepEqual(await choose(editor, SUMMARY, /^Stop accepting "72"/), ["72", "9"]);
    assert.equal(calls.length, 1);
  });

  it("keeps acceptances at the workspace's root, and follows that file", async () => {
    const name = `deep/${SUMMARY}`;
    const { editor } = await start({ [`deep/${SOURCE}`]: FILES[SOURCE] });
    await editor.type(name, TWO);
    await choose(editor, name, /^Accept "9"/);
    assert.ok(existsSync(join(editor.folder, ACCEPTED_NAME)));

    writeFiles(editor.folder, { [ACCEPTED_NAME]: "<<<<<<< HEAD" });
    await editor.changedOnDisk(ACCEPTED_NAME, FileChangeType.Changed);
    assert.match(
      (await editor.settled(name)).diagnostics[0]!.message as string,
      /accepted\.json: not valid/,
    );
    rmSync(join(editor.folder, ACCEPTED_NAME));
    await editor.changedOnDisk(ACCEPTED_NAME, FileChangeType.Deleted);
    assert.deepEqual((await editor.settled(name)).underlined, ["72", "9"]);
  });

  const renames = [
    ["a summary", "old/a.md", "old/b.md", "old/b.md"],
    ["its folder", "old", "new", "new/a.md"],
  ] as const;
  for (const [what, from, to, renamed] of renames) {
    it(`keeps acceptances when ${what} is renamed`, async () => {
      const text = `---\nsources: ../${SOURCE}\n---\n${TWO}`;
      const { editor } = await start({ ...FILES, "old/a.md": text });
      await editor.type("old/a.md", text);
      await choose(editor, "old/a.md", /^Accept "72"/);
      await editor.close("old/a.md");
      await editor.rename(from, to);
      await editor.type(renamed, text);
      await eventually(() => {
        const { summaries } = JSON.parse(readFileSync(join(editor.folder, ACCEPTED_NAME), "utf8"));
        assert.deepEqual(Object.keys(summaries), [renamed]);
        assert.deepEqual(editor.shown(renamed).underlined, ["9"]);
      });
    });
  }

  it("shows nothing for a summary that was closed while a decision was being stored", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, TWO);
    await editor.type("r.summary.txt", TWO);
    const { command } = await actionTitled(editor, SUMMARY, /^Accept "72"/);
    await Promise.all([editor.execute(command!), editor.close(SUMMARY)]);
    await editor.settled("r.summary.txt");
    assert.deepEqual((await editor.settled(SUMMARY)).status, { state: "none" });
  });

  it("accepts in an untitled document, and writes nothing", async () => {
    const { editor } = await start({});
    const name = "untitled:Untitled-1";
    await editor.type(name, TWO);
    await editor.execute({
      command: SET_SCRATCH,
      arguments: [name, { pasted: "It has 27 beams." }],
    });
    assert.deepEqual(await choose(editor, name, /^Accept "72"/), ["9"]);
    assert.deepEqual(await choose(editor, name, /^Stop accepting/), ["72", "9"]);
    assert.deepEqual(readdirSync(editor.folder), []);
  });

  it("refuses a command that is not for an open summary, or is malformed", async () => {
    const { editor } = await start(FILES);
    const accept = () => editor.execute({ command: ACCEPT, arguments: [editor.uri(SUMMARY), {}] });
    await assert.rejects(accept, /not open/);
    await editor.type(SUMMARY, TWO);
    await assert.rejects(accept, /expected string/);
  });

  const comments = [
    [
      "r.summary.md",
      "It has 72 beams.  \r\n",
      "It has 72 beams. <!-- sourcebound-disable-line -->  \r\n",
    ],
    [
      "r.summary.qmd",
      "- It has 72 beams.\n",
      "- It has 72 beams. <!-- sourcebound-disable-line -->\n",
    ],
    ["r.summary.mdx", "It has 72 beams.\n", "It has 72 beams. {/* sourcebound-disable-line */}\n"],
    ["r.summary.tex", "It has 72 beams.\n", "It has 72 beams. % sourcebound-disable-line\n"],
    ["r.summary.txt", "It has 72 beams.\n", "It has 72 beams. [sourcebound-disable-line]\n"],
  ] as const;
  for (const [name, line, disabled] of comments) {
    it(`turns a line off in ${name}`, async () => {
      const { editor } = await start(FILES);
      await editor.type(name, `${line}It has 9 piers.`);
      const text = editor.after(name, await actionTitled(editor, name, /^Turn off/));
      assert.equal(text, `${disabled}It has 9 piers.`);
      await editor.type(name, text);
      assert.deepEqual((await editor.settled(name)).underlined, ["9"]);
    });
  }
});
