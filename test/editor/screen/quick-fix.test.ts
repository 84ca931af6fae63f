import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../../harness/eventually";
import { PROJECT } from "../../harness/folders";
import { BRIEFLY, describeScreen, openScreen, runCommand, type Screen } from "../../harness/screen";

const SUMMARY = "report.summary.md";
const SOURCE = "report.source.txt";
const example = (name: string): string => readFileSync(join(PROJECT, "examples", name), "utf8");

const LOOK = {
  "breadcrumbs.enabled": false,
  "editor.fontSize": 14,
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "editor.stickyScroll.enabled": false,
};

describeScreen("the installed VSIX", () => {
  let screen: Screen;
  before(async () => {
    const files = {
      [SUMMARY]: example(SUMMARY),
      [SOURCE]: example(SOURCE),
      "a.md": "It found 72 cracked beams.",
    };
    screen = await openScreen(files, SUMMARY, LOOK);
  });
  after(() => screen?.close());

  it("underlines the example, and applies a quick fix from the keyboard", async () => {
    const { page, folder } = screen;
    await page.locator(".squiggly-warning").first().waitFor();
    if (process.env.SOURCEBOUND_SCREENSHOT) await arrangeForScreenshot(screen);

    await eventually(async () => {
      await page.keyboard.press("Escape");
      await page.locator(".view-line", { hasText: /72\scracked/ }).click(BRIEFLY);
      await page.keyboard.press("End");
      for (let i = 0; i < " cracked beams.".length; i++) await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Control+.");
      await page
        .locator(".action-widget .focused", { hasText: 'Change "72" to "27"' })
        .waitFor(BRIEFLY);
    });
    if (process.env.SOURCEBOUND_SCREENSHOT) {
      await page.screenshot({ path: join(PROJECT, "media/screenshot.png") });
    }

    await page.keyboard.press("Enter");
    await page.locator(".view-line", { hasText: /-\sInspectors\sfound\s27/ }).waitFor();
    await page.keyboard.press("Control+s");
    const fixed = example(SUMMARY).replace("72", "27");
    await eventually(() => assert.equal(readFileSync(join(folder, SUMMARY), "utf8"), fixed));
  });

  it("links a source through the file dialog, and shows the status", async () => {
    const { page, folder } = screen;
    await openByName(screen, "a.md", "Enter");
    await page.locator('.monaco-editor.focused[data-uri$="/a.md"]').waitFor();
    await runCommand(page, "Sourcebound: Link Sources");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: SOURCE }).click();
    const path = join(folder, "a.md");
    await eventually(() => assert.match(readFileSync(path, "utf8"), /- report\.source\.txt/));
    await page
      .locator('[id="status.languageStatus"] [aria-label*="Sourcebound: 1 finding"]')
      .waitFor();
  });
});

async function openByName({ page }: Screen, name: string, key: string): Promise<void> {
  await eventually(async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+p");
    await page.locator(".quick-input-box input").fill(name, BRIEFLY);
    await page
      .locator(".quick-input-list .monaco-list-row.focused", { hasText: name })
      .waitFor(BRIEFLY);
    await page.keyboard.press(key);
    await page.locator(".tab.active", { hasText: name }).waitFor(BRIEFLY);
  });
}

/** The source beside the summary, and the findings below. */
async function arrangeForScreenshot(screen: Screen): Promise<void> {
  await runCommand(screen.page, "View: Close Primary Side Bar");
  await openByName(screen, SOURCE, "Control+Enter");
  await screen.page.locator(".monaco-editor.focused", { hasText: "Priya" }).waitFor();
  await screen.page.locator('[id="status.problems"]').click();
  await screen.page.locator(".markers-panel .monaco-list-row").first().waitFor();
}
