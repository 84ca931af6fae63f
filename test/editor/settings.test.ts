import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually } from "../harness/eventually";
import { PROJECT, temporaryFolder } from "../harness/folders";
import { closeEditors, replace, show } from "../harness/workspace";
import {
  expectStatus,
  expectUnderlined,
  extension,
  open,
  PAIR,
  setSetting,
  untilPaused,
  WRONG,
} from "./checking-steps";

const { Error, Warning } = vscode.DiagnosticSeverity;
const set = (key: string, value: unknown) => setSetting(`sourcebound.${key}`, value);

const expectSeverity = (document: vscode.TextDocument, severity: vscode.DiagnosticSeverity) =>
  eventually(async () =>
    assert.equal((await expectUnderlined(document, ["72"]))[0]!.severity, severity),
  );

/** The shipped reader, with a lenient level that finds nothing. */
function otherModels(): string {
  const folder = temporaryFolder();
  cpSync(join(PROJECT, "models/reader"), join(folder, "reader"), { recursive: true });
  const path = join(folder, "reader/thresholds.json");
  const thresholds = JSON.parse(readFileSync(path, "utf8")) as object;
  writeFileSync(path, JSON.stringify({ ...thresholds, lenient: { flag: 2, contrast: 2 } }));
  return folder;
}

describe("settings in VS Code", () => {
  let document: vscode.TextDocument;
  let server: unknown;
  beforeEach(async () => {
    ({ document } = await open(PAIR));
    await expectSeverity(document, Warning);
    server = extension.exports.client.serverProcess;
  });
  afterEach(async () => {
    const settings = vscode.workspace.getConfiguration("sourcebound");
    for (const key of Object.keys(settings))
      if (settings.inspect(key)?.globalValue !== undefined) await set(key, undefined);
    await closeEditors();
    assert.equal(extension.exports.client.serverProcess, server, "The server was restarted");
  });

  it("changes the severity", async () => {
    await set("severity", "error");
    await expectSeverity(document, Error);
  });

  it("checks on save", async () => {
    await set("run", "onSave");
    // The new severity shows that the server has both.
    await set("severity", "error");
    await expectSeverity(document, Error);
    await eventually(async () => {
      await replace(document, "beams.", "beams. ");
      await eventually(() => assert.match(extension.exports.status.detail!, /Save to check/), 5);
    });
    await replace(document, "72", "27");
    await document.save();
    await expectStatus(/clean/);
  });

  it("pauses and resumes by command", async () => {
    await untilPaused(true, "sourcebound.pause");
    assert.equal(extension.exports.status.severity, vscode.LanguageStatusSeverity.Warning);
    await eventually(() =>
      assert.deepEqual(
        vscode.languages.getDiagnostics(document.uri).map(({ code }) => code),
        ["unchecked"],
      ),
    );
    await untilPaused(false, "sourcebound.resume");
    await expectUnderlined(document, ["72"]);
  });

  it("takes other models, and their levels of strictness", async () => {
    await set("modelsFolder", otherModels());
    await set("strictness", "lenient");
    await expectStatus(/clean/);
    await set("strictness", "strict");
    await expectUnderlined(document, ["72"]);
  });

  it("names a folder that holds no models, and recovers", async () => {
    await set("modelsFolder", temporaryFolder());
    await expectStatus(/not checked.*sourcebound\.modelsFolder.*holds none/);
    assert.equal(extension.exports.status.command?.title, "Open Settings");
    await set("modelsFolder", undefined);
    await expectUnderlined(document, ["72"]);
  });

  it("lets no workspace choose the models", async () => {
    const settings = vscode.workspace.getConfiguration("sourcebound");
    await assert.rejects(async () =>
      settings.update("modelsFolder", "/models", vscode.ConfigurationTarget.Workspace),
    );
  });

  it("changes the number of threads", async () => {
    await set("threads", -1);
    await expectStatus(/not checked.*sourcebound\.threads/);
    await set("threads", 1);
    await expectUnderlined(document, ["72"]);
  });

  it("gives each folder of a workspace its own, and reads sources across them", async () => {
    const source = document.uri.fsPath.replace("summary.md", "source.txt");
    const folder = vscode.Uri.file(
      temporaryFolder({
        ".vscode/settings.json": '{ "sourcebound.severity": "error", "sourcebound.paused": true }',
        "a.md": `---\nsources: ${JSON.stringify(source)}\n---\n\n${WRONG}`,
      }),
    );
    const changed = (change: () => boolean) =>
      new Promise((resolve) => {
        const listener = vscode.workspace.onDidChangeWorkspaceFolders(() =>
          resolve(listener.dispose()),
        );
        assert.ok(change());
      });
    await changed(() => vscode.workspace.updateWorkspaceFolders(1, 0, { uri: folder }));
    try {
      const other = await show(vscode.Uri.joinPath(folder, "a.md"));
      await expectStatus(/paused/);
      await untilPaused(false, "sourcebound.resume");
      await expectSeverity(other, Error);
      await expectSeverity(document, Warning);
    } finally {
      await changed(() => vscode.workspace.updateWorkspaceFolders(1, 1));
    }
  });
});
