import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { SET_SCRATCH } from "../server/protocol";
import { createClient, restartServer, runOnServer } from "./client";
import { registerFirstRun } from "./first-run/register";
import { APPLY_FIX, applyFix, fixAll } from "./fixes";
import { LINK_SOURCES, linkSources } from "./link-sources";
import { registerPause } from "./pause";
import { registerReview, type ReviewParts } from "./review/register";
import { registerScratch } from "./scratch/register";
import { Scratches } from "./scratch/scratches";
import { StatusItem } from "./status";
import { RESTART } from "./status-appearance";
import { registerStudies } from "./studies/register";

/** VS Code has no way to read these back, so tests get them here. */
export interface Exports {
  readonly status: vscode.LanguageStatusItem;
  readonly client: LanguageClient;
  readonly review: ReviewParts;
}

let running: LanguageClient | undefined;

export function activate(context: vscode.ExtensionContext): Exports {
  const scratches = new Scratches((document, scratch) =>
    runOnServer(client, SET_SCRATCH, [document.uri.toString(), scratch]),
  );
  const client: LanguageClient = createClient(context, (opened) => scratches.tellServer(opened));
  running = client;
  const status = new StatusItem(client, scratches);
  const { registerCommand } = vscode.commands;
  context.subscriptions.push(
    status,
    scratches,
    registerScratch(scratches),
    registerPause(),
    registerCommand(LINK_SOURCES, linkSources.bind(undefined, client, scratches)),
    registerCommand(APPLY_FIX, applyFix),
    registerCommand("sourcebound.fixAll", fixAll),
    registerCommand(RESTART, () => restartServer(client)),
  );
  registerStudies(context);
  const review = registerReview(context, client, status, scratches);
  registerFirstRun(context, client, review.summary);
  // The client and the status item both report a failure.
  client.start().catch(() => undefined);
  return { status: status.item, client, review };
}

export async function deactivate(): Promise<void> {
  if (running?.isRunning()) await running.stop();
}
