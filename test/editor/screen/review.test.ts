import assert from "node:assert/strict";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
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
    const button = step.locator(".monaco-button");
    await until(step, () => runCommand(page, "Sourcebound: Get Started"));
    await eventually(async () => {
      await step.locator(".step-title").click(BRIEFLY);
      await step.and(page.locator(".expanded")).waitFor(BRIEFLY);
    });
    await webview(page).locator("svg", { hasText: "Quick Fix" }).waitFor({ state: "attached" });
    const offer = page.locator(".action-widget .focused", { hasText: 'Change "72" to "27"' });
    await until(line(page, /-\sInspectors\sfound\s27/), async () => {
      if (await offer.isHidden()) await button.click(BRIEFLY);
      await offer.waitFor({ timeout: 30_000 });
      await page.keyboard.press("Enter");
    });
    await until(line(page, /found\s72\scracked/), () => runCommand(page, "File: Revert File"));
  });

  it("opens the example with no folder, and fixes it from the Review view", async () => {
    await page.setViewportSize({ width: 1440, height: 620 });
    await page.goto(new URL("/?ew=true", page.url()).href);
    const button = page.locator(".sidebar .monaco-button", { hasText: "Open Example" });
    await until(button, () =>
      page.locator(".activitybar").getByRole("tab", { name: "Sourcebound" }).click(BRIEFLY),
    );
    await until(line(page, /found\s72\scracked/), () => button.click(BRIEFLY));
    await until(line(page, /Road\ssalt/), () =>
      row(page, /^Evidence.*27 cracked beams/).click(BRIEFLY),
    );
    if (process.env.SOURCEBOUND_SCREENSHOT) await takeScreenshot(page);
    await until(row(page, /^Supported, line \d+: Inspectors found 27/), () =>
      row(page, /^Apply the fix: Change "72" to "27"/).click(BRIEFLY),
    );
  });
});

/** Repeats an action until its effect shows. */
function until(effect: Locator, action: () => Promise<void>): Promise<void> {
  return eventually(async () => {
    if (await effect.isVisible()) return;
    await action();
    await effect.waitFor({ timeout: 15_000 });
  }, 100);
}

async function takeScreenshot(page: Page): Promise<void> {
  await page.mouse.move(600, 550);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(PROJECT, "media/review.png") });
}
