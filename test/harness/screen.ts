/** For tests that install the VSIX and use it as a writer does. */
import { execFileSync } from "node:child_process";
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

let vsix: string | undefined;

/** Opens `files` as a workspace, with one of them in the editor. */
export async function openScreen(
  files: Files,
  openFile: string,
  settings?: Record<string, unknown>,
): Promise<Screen> {
  vsix ??= packageExtension();
  const folder = join(temporaryFolder(prefixed(files)), "notes");
  const { page, open, close } = await startCodeServer({ vsix, settings });
  page.setDefaultTimeout(60_000);
  await open(folder, { openFile: join(folder, openFile) });
  await page.locator(".tabs-container .tab").first().waitFor();
  return { page, folder, close };
}

/** Runs a command by its title in the Command Palette. */
export async function runCommand(page: Page, title: string): Promise<void> {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
}

/** In a new profile, a table opens as text until the extension host has started. */
export async function waitForExtension(page: Page): Promise<void> {
  const briefly = { timeout: 3000 };
  await eventually(async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("F1");
    await page.locator(".quick-input-box input").fill(">Compare Studies", briefly);
    await page.getByRole("option", { name: "Sourcebound: Compare" }).click(briefly);
  });
  await page.getByRole("option", { name: "The Clipboard" }).waitFor();
  await page.keyboard.press("Escape");
}

export function webview(page: Page): FrameLocator {
  return page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
}

function packageExtension(): string {
  const path = join(temporaryFolder(), "sourcebound.vsix");
  execFileSync(process.execPath, ["--import=tsx", "scripts/package.ts", path], { cwd: PROJECT });
  return path;
}

/** The folder's name shows in screenshots. */
function prefixed(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`notes/${name}`, text]));
}
