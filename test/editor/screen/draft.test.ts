import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator } from "playwright-core";
import { printTable } from "../../../src/formats/table/json";
import { eventually, until } from "../../harness/eventually";
import {
  activeTab,
  BRIEFLY,
  choosePanelTab,
  describeScreen,
  explorerRow,
  openScreen,
  runCommand,
  type Screen,
  untilShown,
  waitForExtension,
  webview,
} from "../../harness/screen";
import { TEA_TABLE } from "./tea-studies";

const FILES = { "notes.md": "Tea is a drink.\n", "tea.studies.json": printTable(TEA_TABLE) };

describeScreen("the Draft tab", () => {
  let screen: Screen;
  let panel: FrameLocator;
  before(async () => {
    screen = await openScreen(FILES, "notes.md");
    const { page } = screen;
    panel = webview(page);
    await waitForExtension(page);
    await untilShown(activeTab(page, "tea.studies.json"), () =>
      explorerRow(page, "tea.studies.json").click({ ...BRIEFLY, modifiers: ["Alt"] }),
    );
    await choosePanelTab(page, "Draft");
  });
  after(() => screen?.close());

  const read = (name: string): string => readFileSync(join(screen.folder, name), "utf8");
  const button = (name: string, within: Locator | FrameLocator = panel): Locator =>
    within.getByRole("button", { name, exact: true });
  const bullet = (hasText: string): Locator =>
    panel.locator("[aria-busy=false] article", { hasText });
  const grounds = (hasText: string): Locator => panel.locator("aside", { hasText });
  const ask = async (field: string, text: string): Promise<void> => {
    await panel.getByRole("combobox", { name: field, exact: true }).fill(text, BRIEFLY);
    await screen.page.keyboard.press("Tab");
  };

  it("shows each bullet's operator, and the quotes behind a sentence", async () => {
    await untilShown(grounds("lowered systolic blood pressure"), () =>
      bullet("contradiction: opposite results").locator(".sentence").first().click(BRIEFLY),
    );
  });

  it("rewords, and leaves a bullet out", async () => {
    const before = await bullet("systolic").innerText();
    await button("Reword").click();
    await eventually(async () => assert.notEqual(await bullet("systolic").innerText(), before));
    await button("Leave Out", bullet("systolic")).click();
    await eventually(async () =>
      assert.deepEqual(
        [await bullet("systolic").count(), (await bullet("LDL").count()) > 0],
        [0, true],
      ),
    );
    await panel.getByRole("button", { name: "Reset" }).click();
    await bullet("systolic").waitFor();
  });

  it("suggests the nearest topic where there is no evidence", async () => {
    await untilShown(panel.getByText('No study reports a result on "green tee".'), () =>
      ask("Topic", "green tee"),
    );
    await button("green tea").click();
    await bullet("systolic").waitFor();
  });

  it("changes when the table is corrected", async () => {
    // A new draft drops the chosen sentence, and the old one has this bullet too.
    const narrowed = panel.locator(".draft[aria-busy=false]", {
      hasText: "systolic",
      hasNotText: "LDL",
    });
    await untilShown(narrowed, () => ask("Outcome", "systolic blood pressure"));
    // The wording is a model's choice, so the sentence is known by its quote.
    const raised = grounds("raised systolic").filter({ hasNotText: "lowered systolic" });
    const sentences = bullet("opposite results").locator(".sentence");
    let tries = 0;
    await eventually(async () => {
      const sentence = sentences.nth(tries++ % Math.max(1, await sentences.count()));
      await sentence.click(BRIEFLY);
      await sentence.and(panel.locator("[aria-pressed=true]")).waitFor(BRIEFLY);
      assert.ok(await raised.isVisible(), "No sentence rests on the rise alone");
    });
    await button("Exclude Row").click();
    await bullet("systolic").filter({ hasNotText: "opposite results" }).waitFor();
  });

  it("inserts the draft into the document beside it, and links it", async () => {
    await button("Insert").click();
    await screen.page.locator(".view-lines", { hasText: "References" }).waitFor();
    await until(
      () =>
        assert.match(
          read("notes.md"),
          /^---\nsources:\n {2}- tea\.studies\.json\n---\n\nTea is a drink\.\n\n- .*systolic.*\n\n## References\n\n1\. /,
        ),
      () => runCommand(screen.page, "File: Save All"),
    );
  });

  it("drafts from the rows that are shown, and opens the draft as a document", async () => {
    await choosePanelTab(screen.page, "Relations");
    await eventually(async () => {
      await panel.getByRole("textbox", { name: "Search" }).fill("liver", BRIEFLY);
      await panel.getByText("1 row", { exact: true }).waitFor({ ...BRIEFLY, state: "attached" });
    });
    await button("Draft These").click();
    await bullet("liver enzymes").waitFor();
    await button("Open as Document").click();
    await activeTab(screen.page, "tea.draft.md").waitFor();
    assert.match(
      read("tea.draft.md"),
      /^---\nsources:\n {2}- tea\.studies\.json\n[^]*---\n\n- .*liver enzymes.*\n\n## References/,
    );
  });
});
