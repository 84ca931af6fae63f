import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { eventually } from "../../harness/eventually";
import { PROJECT } from "../../harness/folders";
import {
  BRIEFLY,
  describeScreen,
  openScreen,
  runCommand,
  webview,
  type Screen,
} from "../../harness/screen";

const MARKUP = "[beams](command:workbench.action.closeAllEditors) <b>at</b> www.example.org $(bug)";
const FILES = {
  "a.summary.md": "Inspectors found 27 cracked beams.\n",
  "a.source.txt": `Inspectors found 27 cracked ${MARKUP} today.`,
};
const SETTINGS = {
  "security.workspace.trust.enabled": true,
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "breadcrumbs.enabled": false,
  "editor.fontSize": 12,
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "editor.renderWhitespace": "none",
  "editor.stickyScroll.enabled": false,
};

const line = (page: Page, text: RegExp) => page.locator(".view-line", { hasText: text }).first();
const row = (page: Page, name: RegExp) => page.getByRole("treeitem", { name }).first();

describeScreen("the installed VSIX, in a workspace that is not trusted", () => {
  let screen: Screen;
  let page: Page;
  before(async () => {
    screen = await openScreen(FILES, "a.summary.md", SETTINGS, { isUntrusted: true });
    ({ page } = screen);
  });
  after(() => screen?.close());

  it("steps to a sentence by keyboard, and shows its source's markup as text", async () => {
    await page.locator('[id="status.workspaceTrust"]').waitFor();
    const hover = page.locator(".monaco-hover:visible", { hasText: "Evidence: a.source.txt" });
    await eventually(async () => {
      await line(page, /cracked/).click(BRIEFLY);
      await page.keyboard.press("Control+F8");
      await hover.waitFor(BRIEFLY);
      assert.ok((await hover.innerText(BRIEFLY)).includes(MARKUP));
    }, 100);
    assert.equal(await hover.locator(".rendered-markdown").locator("a, b, .codicon").count(), 0);
    await page.keyboard.press("Escape");
  });

  it("reaches a quick fix from the walkthrough", async () => {
    const step = page.locator(".getting-started-step", { hasText: "Fix an error" });
    await eventually(async () => {
      await runCommand(page, "Sourcebound: Get Started");
      await step.click(BRIEFLY);
    });
    await webview(page).locator("svg", { hasText: "Quick Fix" }).waitFor({ state: "attached" });
    await eventually(async () => {
      await step.locator(".monaco-button").click(BRIEFLY);
      await page
        .locator(".action-widget .focused", { hasText: 'Change "72" to "27"' })
        .waitFor({ timeout: 30_000 });
    });
    await page.keyboard.press("Enter");
    await line(page, /found\s27\scracked/).waitFor();
  });

  it("opens the example with no folder, and fixes it from the Review view", async () => {
    await runCommand(page, "File: Revert File");
    await line(page, /found\s72\scracked/).waitFor();
    await page.goto(new URL("/?ew=true", page.url()).href);
    await page.locator(".activitybar").getByRole("tab", { name: "Sourcebound" }).click();
    await page.locator(".sidebar .monaco-button", { hasText: "Open Example" }).click();
    await row(page, /^Evidence.*27 cracked beams/).click();
    await line(page, /Road\ssalt/).waitFor();
    if (process.env.SOURCEBOUND_SCREENSHOT) await takeScreenshot(page);
    await row(page, /^Apply the fix: Change "72" to "27"/).click();
    await row(page, /^Supported, line \d+: Inspectors found 27/).waitFor();
  });
});

async function takeScreenshot(page: Page): Promise<void> {
  await page.mouse.move(600, 650);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(PROJECT, "media/review.png") });
}
