/** For tests that install the VSIX and use it as a writer does. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { startCodeServer, type CodeServer } from "./code-server";
import { until } from "./eventually";
import { PROJECT, temporaryFolder, type Files } from "./folders";
import { CHROMIUM, CODE_SERVER } from "./programs";

/** Use in place of `describe`: without code-server and Chromium, the suite counts as skipped. */
export const describeScreen = CODE_SERVER && CHROMIUM ? describe : describe.skip;

export interface Screen extends Pick<CodeServer, "page" | "close"> {
  readonly folder: string;
}

/** For a step that is tried again and again. */
export const BRIEFLY = { timeout: 10_000 };

let vsix: string | undefined;

/** Opens `files` as a workspace, with one of them in the editor. */
export async function openScreen(
  files: Files,
  openFile: string,
  settings?: Record<string, unknown>,
  { isUntrusted = false } = {},
): Promise<Screen> {
  vsix ??= packageExtension();
  const folder = join(temporaryFolder(prefixed(files)), "notes");
  const { page, open, close } = await startCodeServer({ vsix, settings, isUntrusted });
  page.setDefaultTimeout(120_000);
  try {
    await open(folder, { openFile: join(folder, openFile) });
    await editorTabs(page).first().waitFor();
  } catch (error) {
    await close();
    throw error;
  }
  return { page, folder, close };
}

export function untilShown(effect: Locator, action: () => Promise<unknown>): Promise<void> {
  return until(async () => assert.ok(await isShown(effect), `No ${String(effect)}`), action);
}

export function untilGone(effect: Locator, action: () => Promise<unknown>): Promise<void> {
  return until(async () => assert.ok(!(await isShown(effect)), `Still ${String(effect)}`), action);
}

/**
 * Runs a command by its title in the Command Palette. The palette closes whenever an editor or a
 * webview takes the focus, even in the middle of a click, so call this within one of the `until`s.
 */
export async function runCommand(page: Page, title: string): Promise<void> {
  await closePickList(page);
  await page.keyboard.press("F1");
  await pickInput(page).fill(`>${title}`, BRIEFLY);
  await pickRow(page, title).click(BRIEFLY);
}

export const pickInput = (page: Page): Locator => page.locator(".quick-input-box input");

export const pickRow = (page: Page, hasText: string): Locator =>
  page.locator(".quick-input-list .monaco-list-row:visible", { hasText }).first();

export function closePickList(page: Page): Promise<void> {
  return untilGone(pickInput(page), () => pickInput(page).press("Escape", BRIEFLY));
}

export const editorTabs = (page: Page, hasText?: string): Locator =>
  page.locator(".tabs-container .tab", { hasText });

export const activeTab = (page: Page, name: string): Locator =>
  editorTabs(page, name).and(page.locator(".active"));

export const explorerRow = (page: Page, name: string): Locator =>
  page
    .locator(".explorer-folders-view")
    .getByRole("treeitem")
    .filter({ has: page.getByText(name, { exact: true }) });

export function openFromExplorer(page: Page, name: string): Promise<void> {
  return untilShown(activeTab(page, name), () => explorerRow(page, name).dblclick(BRIEFLY));
}

/** In a new profile, a table opens as text until the extension host has started. */
export async function waitForExtension(page: Page): Promise<void> {
  await untilShown(pickRow(page, "The Clipboard"), () =>
    runCommand(page, "Sourcebound: Compare Studies"),
  );
  await closePickList(page);
}

export function webview(page: Page): FrameLocator {
  return page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
}

export function choosePanelTab(page: Page, name: string): Promise<void> {
  const panel = webview(page);
  return untilShown(panel.getByRole("tab", { name, selected: true }), () =>
    panel.getByRole("tab", { name }).click(BRIEFLY),
  );
}

function isShown(locator: Locator): Promise<boolean> {
  return locator.filter({ visible: true }).first().isVisible();
}

function packageExtension(): string {
  const folder = temporaryFolder();
  const args = ["scripts/package.ts", `${process.platform}-${process.arch}`, "--out", folder];
  execFileSync(process.execPath, ["--import=tsx", ...args], { cwd: PROJECT });
  return join(folder, readdirSync(folder)[0]!);
}

/** The folder's name shows in screenshots. */
function prefixed(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`notes/${name}`, text]));
}
