import { dirname, join } from "node:path";
import * as vscode from "vscode";
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type FileEvent,
  type LanguageClient,
} from "vscode-languageclient/node";
import { InputError, messageOf } from "../core/input-error";
import type { Span } from "../core/text/span";
import { CONFIG_NAME, findConfig } from "../workspace/config";
import { refuseOutside } from "../workspace/confine";
import { markupOf } from "../workspace/file-names";
import { frontMatterSources } from "../workspace/front-matter";
import { linkInConfig, linkInFrontMatter, type Link } from "../workspace/link";
import { CHECKABLE, NO_SUMMARY } from "./client";
import { editOf } from "./editors";
import { writeWhole } from "./files";
import { asPlainText } from "./plain-text";
import { asSources, pickFiles } from "./scratch/choose-sources";
import type { Scratches } from "./scratch/scratches";
import { readableFolders } from "./trust";

export const LINK_SOURCES = "sourcebound.linkSources";

/** Adds sources to a summary: by default, files that the writer picks to the active document. */
export async function linkSources(
  client: LanguageClient,
  scratches: Scratches,
  summary?: vscode.Uri,
  sources?: unknown,
): Promise<void> {
  try {
    const document = summary
      ? await vscode.workspace.openTextDocument(summary)
      : vscode.window.activeTextEditor?.document;
    if (!document || !vscode.languages.match(CHECKABLE, document)) throw new InputError(NO_SUMMARY);
    // A menu passes a second argument of its own.
    const picked = Array.isArray(sources)
      ? (sources as vscode.Uri[])
      : await pickFiles(document.uri, "Link Sources", "Link");
    if (picked.length === 0) return;
    // There is no folder for a link to be relative to.
    if (document.isUntitled) {
      await scratches.set(document, asSources(picked));
      return;
    }
    const link = { summary: document.uri.fsPath, sources: picked.map(({ fsPath }) => fsPath) };
    const text = document.getText();
    if (
      markupOf(link.summary) !== "plain" ||
      document.languageId === "markdown" ||
      frontMatterSources(link.summary, text).length > 0
    ) {
      await record(document, linkInFrontMatter(link, text));
    } else {
      const uri = (await recordInConfig(link)).toString();
      // Outside a workspace, nothing watches the new file.
      const changes: FileEvent[] = [{ uri, type: FileChangeType.Changed }];
      void client.sendNotification(DidChangeWatchedFilesNotification.type, { changes });
    }
    if (scratches.of(document)) await scratches.set(document);
  } catch (error) {
    void vscode.window.showErrorMessage(`Nothing was linked. ${asPlainText(messageOf(error))}`);
  }
}

async function recordInConfig(link: Link): Promise<vscode.Uri> {
  const folder = dirname(link.summary);
  const existing = (await findConfig(folder, readableFolders()))?.path;
  if (existing) {
    const config = await vscode.workspace.openTextDocument(vscode.Uri.file(existing));
    await record(config, linkInConfig(link, existing, config.getText()));
    // The server reads the config from disk.
    await config.save();
    return config.uri;
  }
  const root = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(folder))?.uri.fsPath;
  const path = join(root ?? folder, CONFIG_NAME);
  await refuseOutside(path, readableFolders());
  const uri = vscode.Uri.file(path);
  await writeWhole(uri, linkInConfig(link, path, "").text);
  return uri;
}

/** Saves a document only if the link is its one unsaved change. */
async function record(document: vscode.TextDocument, link: Span): Promise<void> {
  const { isDirty, uri } = document;
  if (!(await vscode.workspace.applyEdit(editOf(document, [link]))))
    throw new InputError(`${uri.fsPath} could not be edited.`);
  if (!isDirty) await document.save();
}
