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
  untilShown,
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
      // One read, since a hover that has closed holds no markup either.
      const [text, marked] = await hover.evaluate(
        (shown: HTMLElement) =>
          [
            shown.innerText,
            shown.querySelectorAll(".rendered-markdown :is(a, b, .codicon)").length,
          ] as const,
        undefined,
        BRIEFLY,
      );
      assert.ok(text.includes(MARKUP), text);
      assert.equal(marked, 0);
    });
    await page.keyboard.press("Escape");
  });

  it("reaches a quick fix from the walkthrough", async () => {
    const step = page.locator(".getting-started-step", { hasText: "Fix an error" });
    const button = step.locator(".monaco-button");
    await untilShown(step, () => runCommand(page, "Sourcebound: Get Started"));
    await untilShown(step.and(page.locator(".expanded")), () =>
      step.locator(".step-title").click(BRIEFLY),
    );
    await webview(page).locator("svg", { hasText: "Quick Fix" }).waitFor({ state: "attached" });
    const offer = page.locator(".action-widget .focused", { hasText: 'Change "72" to "27"' });
    await untilShown(line(page, /-\sInspectors\sfound\s27/), async () => {
      if (await offer.isHidden()) await button.click(BRIEFLY);
      await offer.waitFor({ timeout: 30_000 });
      await page.keyboard.press("Enter");
    });
    await untilShown(line(page, /found\s72\scracked/), () => runCommand(page, "File: Revert File"));
  });

  it("opens the example with no folder, and fixes it from the Review view", async () => {
    // A tree draws only the rows in view, and their number depends on the model.
    const height = process.env.SOURCEBOUND_SCREENSHOT ? 620 : 1200;
    await page.setViewportSize({ width: 1440, height });
    await page.goto(new URL("/?ew=true", page.url()).href);
    const button = page.locator(".sidebar .monaco-button", { hasText: "Open Example" });
    await untilShown(button, () =>
      page.locator(".activitybar").getByRole("tab", { name: "Sourcebound" }).click(BRIEFLY),
    );
    await untilShown(line(page, /found\s72\scracked/), () => button.click(BRIEFLY));
    await untilShown(line(page, /Road\ssalt/), () =>
      row(page, /^Evidence.*27 cracked beams/).click(BRIEFLY),
    );
    if (process.env.SOURCEBOUND_SCREENSHOT) await takeScreenshot(page);
    await untilShown(row(page, /^Supported, line \d+: Inspectors found 27/), () =>
      row(page, /^Apply the fix: Change "72" to "27"/).click(BRIEFLY),
    );
  });
});

async function takeScreenshot(page: Page): Promise<void> {
  await page.mouse.move(600, 550);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(PROJECT, "media/review.png") });
}
