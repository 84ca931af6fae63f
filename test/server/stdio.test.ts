import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createMessageConnection } from "vscode-languageserver/node";
import { PROJECT, temporaryFolder, writeFiles } from "../harness/folders";
import { EditorStandIn } from "./editor-stand-in";

const SUMMARY = "report.summary.md";

describe("sourcebound lsp --stdio", () => {
  let server: ChildProcess;
  afterEach(() => server.kill());

  async function start(installation: string): Promise<EditorStandIn> {
    const args = [join(installation, "dist/cli.js"), "lsp", "--stdio"];
    server = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
    const editor = new EditorStandIn(
      createMessageConnection(server.stdout!, server.stdin!),
      temporaryFolder({ "report.source.txt": "Inspectors found 27 cracked beams under the deck." }),
    );
    await editor.initialize();
    await editor.type(SUMMARY, "Inspectors found 72 cracked beams.");
    return editor;
  }

  it("finds and fixes an error with the real model, then exits", async () => {
    const editor = await start(PROJECT);
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72"]);
    const [best] = await editor.actions(SUMMARY);
    assert.equal(editor.after(SUMMARY, best!), "Inspectors found 27 cracked beams.");
    await editor.connection.sendRequest("shutdown");
    await editor.connection.sendNotification("exit");
    assert.deepEqual(await once(server, "exit"), [0, null]);
  });

  it("checks a draft against studies that another process reads", async () => {
    const editor = await start(PROJECT);
    const abstract = "In a randomized trial of 40 adults, garlic lowered blood pressure.";
    writeFiles(editor.folder, {
      "a.ris": `TY  - JOUR\nTI  - A trial\nAB  - ${abstract}\nER  - \n`,
    });
    const header = "---\nsources: a.ris\nsourcebound:\n  version: 1\n---\n\n";
    await editor.type("a.md", header + abstract.replace("40", "975"));
    assert.match((await editor.settled("a.md")).underlined.join(), /975/);
  });

  it("says so when the model will not load", async () => {
    const broken = temporaryFolder();
    cpSync(join(PROJECT, "dist"), join(broken, "dist"), { recursive: true });
    const { status } = await (await start(broken)).settled(SUMMARY);
    assert.equal(status?.state, "failed");
    assert.match(status.cause, /model would not load/);
  });
});
