import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../../harness/eventually";
import { PROJECT } from "../../harness/folders";
import {
  activeTab,
  BRIEFLY,
  describeScreen,
  explorerRow,
  openFromExplorer,
  openScreen,
  pickRow,
  runCommand,
  type Screen,
  untilGone,
  untilShown,
} from "../../harness/screen";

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
      "a.md": "Inspectors found 72 cracked beams.",
    };
    screen = await openScreen(files, SUMMARY, LOOK);
  });
  after(() => screen?.close());

  it("underlines the example, and applies a quick fix from the keyboard", async () => {
    const { page, folder } = screen;
    await page.locator(".squiggly-warning").first().waitFor();
    if (process.env.SOURCEBOUND_SCREENSHOT) await arrangeForScreenshot(screen);

    await untilShown(
      page.locator(".view-line", { hasText: /-\sInspectors\sfound\s27/ }),
      async () => {
        // If the list of fixes closed before Enter, the key went into the text.
        await untilGone(page.locator(".tab.dirty"), () => runCommand(page, "File: Revert File"));
        await page.keyboard.press("Escape");
        await page.locator(".view-line", { hasText: /72\scracked/ }).click(BRIEFLY);
        await page.keyboard.press("End");
        for (let i = 0; i < " cracked beams.".length; i++) await page.keyboard.press("ArrowLeft");
        await page.keyboard.press("Control+.");
        await page
          .locator(".action-widget .focused", { hasText: 'Change "72" to "27"' })
          .waitFor(BRIEFLY);
        if (process.env.SOURCEBOUND_SCREENSHOT) {
          await page.screenshot({ path: join(PROJECT, "media/screenshot.png") });
        }
        await page.keyboard.press("Enter");
      },
    );
    const fixed = example(SUMMARY).replace("72", "27");
    await until(
      () => assert.equal(readFileSync(join(folder, SUMMARY), "utf8"), fixed),
      () => page.keyboard.press("Control+s"),
    );
  });

  it("links a source through the file dialog, and shows the status", async () => {
    const { page, folder } = screen;
    // The screenshot closes the Explorer.
    await untilShown(explorerRow(page, "a.md"), () => runCommand(page, "View: Show Explorer"));
    await openFromExplorer(page, "a.md");
    await page.locator('.monaco-editor[data-uri$="/a.md"]').waitFor();
    await until(
      () => assert.match(readFileSync(join(folder, "a.md"), "utf8"), /- report\.source\.txt/),
      async () => {
        await runCommand(page, "Sourcebound: Link Sources");
        await pickRow(page, SOURCE).click(BRIEFLY);
      },
    );
    await page
      .locator('[id="status.languageStatus"] [aria-label*="Sourcebound: 1 finding"]')
      .waitFor();
  });
});

/** The source beside the summary, and the findings below. */
async function arrangeForScreenshot({ page }: Screen): Promise<void> {
  await untilShown(activeTab(page, SOURCE), () =>
    explorerRow(page, SOURCE).click({ ...BRIEFLY, modifiers: ["Alt"] }),
  );
  await untilGone(page.locator(".explorer-folders-view"), () =>
    runCommand(page, "View: Close Primary Side Bar"),
  );
  await untilShown(page.locator(".markers-panel .monaco-list-row"), () =>
    page.locator('[id="status.problems"]').click(BRIEFLY),
  );
}
