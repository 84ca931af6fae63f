/** For tests that install the VSIX and use it as a writer does. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Page } from "playwright-core";
import { startCodeServer, type CodeServer } from "./code-server";
import { eventually } from "./eventually";
import { PROJECT, temporaryFolder, type Files } from "./folders";
import { CHROMIUM, CODE_SERVER } from "./programs";

/** Use in place of `describe`: without code-server and Chromium, the suite counts as skipped. */
export const describeScreen = CODE_SERVER && CHROMIUM ? describe : describe.skip;

export interface Screen extends Pick<CodeServer, "page" | "close"> {
  readonly folder: string;
}

/** For a step that is tried again and again. */
export const BRIEFLY = { timeout: 5000 };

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
  page.setDefaultTimeout(60_000);
  await open(folder, { openFile: join(folder, openFile) });
  await page.locator(".tabs-container .tab").first().waitFor();
  return { page, folder, close };
}

/**
 * Runs a command by its title in the Command Palette. The palette closes whenever an editor or a
 * webview takes the focus, and lacks a command until it applies, so it is opened until it has this one.
 */
export async function runCommand(page: Page, title: string): Promise<void> {
  const input = page.locator(".quick-input-box input");
  await eventually(async () => {
    if (await input.isVisible()) await page.keyboard.press("Escape");
    await page.keyboard.press("F1");
    await input.fill(`>${title}`, BRIEFLY);
    await page
      .locator(".quick-input-list .monaco-list-row", { hasText: title })
      .first()
      .click(BRIEFLY);
  });
}

/** In a new profile, a table opens as text until the extension host has started. */
export async function waitForExtension(page: Page): Promise<void> {
  await eventually(async () => {
    await runCommand(page, "Sourcebound: Compare Studies");
    await page.getByRole("option", { name: "The Clipboard" }).waitFor({ timeout: 15_000 });
  }, 120);
  await page.keyboard.press("Escape");
}

export function webview(page: Page): FrameLocator {
  return page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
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
