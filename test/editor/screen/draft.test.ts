import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator } from "playwright-core";
import { printTable } from "../../../src/formats/table/json";
import { eventually } from "../../harness/eventually";
import {
  describeScreen,
  openScreen,
  runCommand,
  type Screen,
  waitForExtension,
  webview,
} from "../../harness/screen";
import { TEA_TABLE } from "./tea-studies";

const FILES = { "notes.md": "Tea is a drink.\n", "tea.studies.json": printTable(TEA_TABLE) };

describeScreen("the Draft tab", () => {
  let screen: Screen;
  let panel: FrameLocator;
  before(async function () {
    // It packages and installs the extension.
    this.timeout(300_000);
    screen = await openScreen(FILES, "notes.md");
    const { page } = screen;
    panel = webview(page);
    await waitForExtension(page);
    await page
      .getByRole("treeitem", { name: "tea.studies.json", exact: true })
      .click({ modifiers: ["Alt"] });
    await panel.getByRole("tab", { name: "Draft" }).click();
  });
  after(() => screen.close());

  const read = (name: string): string => readFileSync(join(screen.folder, name), "utf8");
  const button = (name: string, within: Locator | FrameLocator = panel): Locator =>
    within.getByRole("button", { name, exact: true });
  const bullet = (hasText: string): Locator =>
    panel.locator("[aria-busy=false] article", { hasText });
  const ask = async (field: string, text: string): Promise<void> => {
    await panel.getByRole("combobox", { name: field, exact: true }).fill(text);
    await screen.page.keyboard.press("Tab");
  };

  it("shows each bullet's operator, and the quotes behind a sentence", async () => {
    await bullet("contradiction: opposite results").locator(".sentence").first().click();
    await panel.locator("aside", { hasText: "lowered systolic blood pressure" }).waitFor();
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
  });

  it("suggests the nearest topic where there is no evidence", async () => {
    await ask("Topic", "green tee");
    await panel.getByText('No study reports a result on "green tee".').waitFor();
    await button("green tea").click();
    await bullet("systolic").waitFor();
  });

  it("changes when the table is corrected", async () => {
    await ask("Outcome", "systolic blood pressure");
    await bullet("systolic")
      .locator(".sentence", { hasText: /higher|rise in|increase in/ })
      .click();
    await button("Exclude Row").click();
    await bullet("systolic").filter({ hasNotText: "opposite results" }).waitFor();
  });

  it("inserts the draft into the document beside it, and links it", async () => {
    await button("Insert").click();
    await screen.page.locator(".view-lines", { hasText: "References" }).waitFor();
    await runCommand(screen.page, "File: Save All");
    await eventually(() =>
      assert.match(
        read("notes.md"),
        /^---\nsources:\n {2}- tea\.studies\.json\n---\n\nTea is a drink\.\n\n- .*systolic.*\n\n## References\n\n1\. /,
      ),
    );
  });

  it("drafts from the rows that are shown, and opens the draft as a document", async () => {
    await panel.getByRole("tab", { name: "Relations" }).click();
    await panel.getByRole("textbox", { name: "Search" }).fill("liver");
    await panel.getByText("1 row", { exact: true }).waitFor({ state: "attached" });
    await button("Draft These").click();
    await bullet("liver enzymes").waitFor();
    await button("Open as Document").click();
    await screen.page.locator(".tab.active", { hasText: "tea.draft.md" }).waitFor();
    assert.match(
      read("tea.draft.md"),
      /^---\nsources:\n {2}- tea\.studies\.json\n[^]*---\n\n- .*liver enzymes.*\n\n## References/,
    );
  });
});
