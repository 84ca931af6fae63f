import assert from "node:assert/strict";
import {
  DiagnosticSeverity,
  FileChangeType,
  type ConfigurationParams,
} from "vscode-languageserver";
import { z } from "zod";
import { contributes } from "../../package.json";
import { settingsSchema } from "../../src/server/settings";
import { eventually } from "../harness/eventually";
import { writeFiles } from "../harness/folders";
import { FILES, SOURCE, start, SUMMARY } from "./fake-checker";

const WRONG = "It has 72 beams.";

describe("the server's settings", () => {
  it("are those that the extension declares", () => {
    const declared = Object.entries(contributes.configuration.properties);
    const { properties } = z.toJSONSchema(settingsSchema, { io: "input" }) as any;
    const defaults: any = settingsSchema.parse({});
    assert.deepEqual(
      Object.fromEntries(
        declared.map(([key, own]: [string, any]) => [key, [own.default, own.enum]]),
      ),
      Object.fromEntries(
        Object.keys(defaults).map((key) => [
          `sourcebound.${key}`,
          [defaults[key], properties[key].enum],
        ]),
      ),
    );
  });

  it("come at the start and with a change, with or without their section's name", async () => {
    const initializationOptions = { severity: "error", threads: 1, run: null };
    const { editor, calls } = await start(FILES, { initializationOptions });
    const severity = async () => (await editor.settled(SUMMARY)).diagnostics[0]!.severity;
    await editor.type(SUMMARY, WRONG);
    assert.equal(await severity(), DiagnosticSeverity.Error);
    await editor.configure({ sourcebound: { severity: "hint", strictness: "strict" } });
    assert.equal(await severity(), DiagnosticSeverity.Hint);
    const { threads, strictness } = calls.at(-1)!.settings;
    assert.deepEqual([threads, strictness], [1, "strict"]);
  });

  it("are asked for by document, but a folder cannot choose the models", async () => {
    const { editor, calls } = await start(FILES, {
      capabilities: { workspace: { configuration: true } },
    });
    editor.connection.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
      items.map(({ scopeUri }) =>
        scopeUri ? { strictness: "lenient", modelsFolder: "/own" } : null,
      ),
    );
    await editor.type(SUMMARY, WRONG);
    await editor.settled(SUMMARY);
    const { strictness, modelsFolder } = calls[0]!.settings;
    assert.deepEqual([strictness, modelsFolder], ["lenient", ""]);
  });

  for (const wrong of [{ severity: "loud" }, { threads: -1 }, { modelsFolder: "models" }]) {
    it(`name what is wrong in ${JSON.stringify(wrong)}, for summaries only`, async () => {
      const { editor } = await start(FILES, { initializationOptions: wrong });
      await editor.type(SUMMARY, WRONG);
      await editor.type("notes.md", WRONG);
      const { status } = await editor.settled(SUMMARY);
      assert.equal(status?.state, "failed");
      assert.ok(status.cause.includes(`sourcebound.${Object.keys(wrong)[0]} is wrong`));
      assert.deepEqual((await editor.settled("notes.md")).diagnostics, []);
    });
  }

  it("pause checking, which never looks clean", async () => {
    const { editor, calls } = await start(FILES, { initializationOptions: { paused: true } });
    await editor.type(SUMMARY, WRONG);
    await editor.type("broken.md", `---\nsources: none.txt\n---\n${WRONG}`);
    for (const name of [SUMMARY, "broken.md"]) {
      const { status, diagnostics } = await editor.settled(name);
      assert.deepEqual(
        [status, diagnostics.map(({ code }) => code)],
        [{ state: "paused" }, ["unchecked"]],
      );
    }
    assert.equal(calls.length, 0);
    await editor.configure({ paused: false });
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72"]);
  });

  it("hold a check back until a save, a request for fixes or a change of source", async () => {
    const { editor, calls } = await start(FILES, { initializationOptions: { run: "onSave" } });
    const expect = (state: string, checks: number) =>
      eventually(() =>
        assert.deepEqual([editor.shown(SUMMARY).status?.state, calls.length], [state, checks]),
      );
    await editor.type(SUMMARY, WRONG);
    await expect("checked", 1);

    await editor.edit(SUMMARY, "72", "27");
    await editor.changedOnDisk("photo.png", FileChangeType.Created);
    // A hover waits for all that is under way, and calls for nothing.
    const hover = {
      textDocument: { uri: editor.uri(SUMMARY) },
      position: { line: 0, character: 0 },
    };
    await editor.connection.sendRequest("textDocument/hover", hover);
    await expect("edited", 1);
    assert.equal(editor.shown(SUMMARY).diagnostics.length, 1);
    await editor.save(SUMMARY);
    await expect("checked", 2);

    await editor.edit(SUMMARY, "27", "99");
    assert.equal((await editor.actions(SUMMARY))[0]?.title, 'Change "99" to "27"');

    await editor.edit(SUMMARY, "99", "98");
    writeFiles(editor.folder, { [SOURCE]: "It has 98 beams." });
    await editor.changedOnDisk(SOURCE, FileChangeType.Changed);
    await expect("checked", 4);
    assert.deepEqual(editor.shown(SUMMARY).underlined, []);
  });
});
