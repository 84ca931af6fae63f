import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator } from "playwright-core";
import type { Table } from "../../../src/core/studies/table/table";
import { parseTable, printTable } from "../../../src/formats/table/json";
import { claims, type Result, study, tableOf } from "../../core/studies/table/invented";
import { eventually, until } from "../../harness/eventually";
import {
  activeTab,
  BRIEFLY,
  choosePanelTab,
  closePickList,
  describeScreen,
  editorTabs,
  explorerRow,
  openScreen,
  pickInput,
  pickRow,
  runCommand,
  type Screen,
  untilGone,
  untilShown,
  waitForExtension,
  webview,
} from "../../harness/screen";
import { TEA_TABLE } from "./tea-studies";

const MARKUP = "<b id=made>Tea</b> &amp; <i>sleep</i>";
const NEWER = '{ "version": 2, "studies": [] }';
const ABSTRACT =
  "In this randomized, double-blind trial, 60 adults took garlic or placebo for 12 weeks. " +
  "Garlic significantly reduced systolic blood pressure compared with placebo (p < 0.01).";
const ris = (title: string, abstract?: string): string =>
  `TY  - JOUR\nTI  - ${title}\n${abstract ? `AB  - ${abstract}\n` : ""}ER  - \n\n`;

const FILES = {
  "notes.txt": "",
  "tea.studies.json": printTable(TEA_TABLE),
  "markup.studies.json": printTable(tableOf(study("a", [MARKUP], { title: MARKUP }))),
  "newer.studies.json": NEWER,
  "large.studies.json": printTable(largeTable()),
  "garlic/export.ris":
    ris("An invented trial of garlic", ABSTRACT) + ris("An invented letter on garlic"),
  "garlic/broken.xml": "<PubmedArticleSet><PubmedArticle>",
  "many.ris": Array.from({ length: 3000 }, (_, n) =>
    ris(`Invented trial ${n}`, `Trial ${n}. ${ABSTRACT}`),
  ).join(""),
};

describeScreen("the study panel", () => {
  let screen: Screen;
  let panel: FrameLocator;
  before(async () => {
    screen = await openScreen(FILES, "notes.txt");
    panel = webview(screen.page);
    await waitForExtension(screen.page);
    await open("tea.studies.json");
  });
  after(() => screen?.close());

  const read = (name: string): string => readFileSync(join(screen.folder, name), "utf8");
  const button = (name: string): Locator => panel.getByRole("button", { name, exact: true });
  const tab = (name: string): Promise<void> => choosePanelTab(screen.page, name);
  const rows = (): Locator => panel.getByRole("rowgroup").getByRole("row");
  const row = (...texts: string[]): Locator =>
    texts.reduce((found, hasText) => found.filter({ hasText }), rows());
  const search = (text: string): Promise<void> =>
    panel.getByRole("textbox", { name: "Search" }).fill(text);
  const shows = (text: string | RegExp): Promise<void> =>
    panel.getByText(text).filter({ visible: true }).first().waitFor();
  const hasRows = (count: number): Promise<void> =>
    eventually(async () => assert.equal(await rows().count(), count));
  const press = (key: string): Promise<void> => screen.page.keyboard.press(key);
  const dirty = (): Locator => screen.page.locator(".tab.dirty");
  /** A row that is selected, in a grid that has the keyboard. */
  const current = (): Locator => panel.locator("[role=grid]:focus [aria-selected=true]");
  const select = (wanted: Locator): Promise<void> =>
    untilShown(wanted.and(current()), () => wanted.click(BRIEFLY));
  const exclude = (wanted: Locator, totals: string): Promise<void> =>
    untilShown(panel.getByText(totals), async () => {
      await select(wanted);
      await press("Delete");
    });

  /** Saves until the file holds the last edit too. */
  async function save(check: (saved: Table) => void): Promise<void> {
    await dirty().waitFor();
    await until(
      async () => {
        check(parseTable(read("tea.studies.json")));
        assert.equal(await dirty().count(), 0);
      },
      () => press("Control+s"),
    );
  }

  async function closeEditors(): Promise<void> {
    const { page } = screen;
    await untilGone(editorTabs(page), () => runCommand(page, "View: Revert and Close Editor"));
    await page.locator("iframe.webview").waitFor({ state: "detached" });
  }

  async function open(name: string): Promise<void> {
    await closeEditors();
    await untilShown(activeTab(screen.page, name), () =>
      explorerRow(screen.page, name).click(BRIEFLY),
    );
  }

  async function compare(name: string): Promise<void> {
    const { page } = screen;
    await untilGone(page.getByRole("menu"), () => press("Escape"));
    await explorerRow(page, name).click({ ...BRIEFLY, button: "right" });
    // A menu ignores clicks in its first moments.
    await page.getByRole("menuitem", { name: "Compare Studies" }).click({ ...BRIEFLY, delay: 300 });
  }

  it("counts the studies on each pair, and shows conflicts", async () => {
    const bars = row("body weight").getByRole("img");
    await bars.first().waitFor();
    const labels = await bars.evaluateAll((all) => all.map((bar) => bar.ariaLabel));
    assert.deepEqual(labels, ["1 decrease, 2 no clear change", "2 decrease"]);
    await panel.getByRole("combobox", { name: "Show" }).selectOption("Conflicts");
    await hasRows(2);
    assert.match(await row("systolic").innerText(), /opposite results/);
  });

  it("goes from a pair to its rows, and from a row to its quote", async () => {
    await row("systolic").click();
    await hasRows(3);
    await current().waitFor();
    await press("ArrowDown");
    await panel
      .locator("mark", { hasText: "raised systolic blood pressure (+1.2 mmHg)." })
      .waitFor();
    assert.deepEqual(await panel.locator("mark b").allInnerTexts(), [
      "green tea",
      "systolic blood pressure",
    ]);
  });

  it("corrects a cell from the keyboard, and undoes, redoes and saves it", async () => {
    const relation = panel.getByRole("combobox", { name: "Relation" });
    await untilShown(relation, () => press("Enter"));
    await relation.selectOption("unclear");
    const size = panel.getByRole("spinbutton", { name: "Size" });
    await size.fill("8500");
    await size.press("Enter");
    const corrected = row("Damson", "no clear change", "8500");
    await corrected.and(current()).waitFor();
    await dirty().waitFor();
    // There is only one step, so neither key can go too far.
    await untilShown(row("Damson", "increase", "8400"), () => press("Control+z"));
    await dirty().waitFor({ state: "detached" });
    await untilShown(corrected, () => press("Control+Shift+z"));
    await save((saved) => {
      assert.ok(claims(saved).includes("green tea unclear systolic blood pressure"));
      assert.equal(saved.studies[3]!.corrections!.size, 8500);
    });
  });

  it("sorts, searches, and marks low confidence", async () => {
    await button("Show All").click();
    await button("Size").click();
    await eventually(async () => assert.match(await rows().first().innerText(), /Gorse/));
    await search("ELM weight");
    await hasRows(1);
    await rows().getByRole("img", { name: "Low confidence" }).waitFor();
  });

  it("excludes a row and adds another", async () => {
    await select(rows());
    await button("Exclude Row").click();
    await rows().getByRole("img", { name: "Excluded" }).waitFor();
    await button("Add Row").click();
    await panel.getByRole("combobox", { name: "Exposure" }).fill("Green Tea");
    await panel.getByRole("combobox", { name: "Outcome" }).fill("weight gain");
    await panel.getByRole("combobox", { name: "Relation" }).selectOption("control");
    await panel.getByRole("combobox", { name: "Quote" }).selectOption({ index: 4 });
    await button("Add").click();
    await hasRows(2);
    await save((saved) =>
      assert.deepEqual(claims({ ...saved, studies: [saved.studies[4]!] }), [
        "green tea unclear fasting glucose",
        "green tea decrease LDL cholesterol",
        "green tea control weight gain",
      ]),
    );
  });

  it("labels records that are no evidence, and excludes a study", async () => {
    await tab("Studies");
    await panel.getByRole("combobox", { name: "Show" }).selectOption("Retracted or no abstract");
    await row("Juniper", "no abstract").waitFor();
    await row("Larch", "retracted").waitFor();
    await exclude(row("Larch"), "11 studies (1 excluded)");
  });

  it("merges and splits concepts", async () => {
    await tab("Concepts");
    await select(row("matcha"));
    const into = panel.getByRole("combobox", { name: "Merge into" });
    await into.fill("green tea");
    await into.press("Enter");
    await shows("Merged or renamed from matcha");
    await select(row("LDL cholesterol"));
    await panel.getByRole("listitem").filter({ hasText: "oxidized" }).getByRole("button").click();
    await save((saved) => {
      assert.ok(claims(saved).includes("green tea increase attention"));
      assert.ok(claims(saved).includes("green tea decrease oxidized LDL"));
    });
  });

  it("exports the corrected table", async () => {
    for (const [format, name, cell] of [
      ["CSV", "tea-relations.csv", ",'-4.9 mmHg,"],
      ["Markdown", "tea-relations.md", "| control | weight gain |"],
    ] as const) {
      const { page, folder } = screen;
      // The panel takes the focus back after a dialog, which may close the next list.
      await until(
        () => assert.ok(existsSync(join(folder, name)), `There is no ${name}`),
        async () => {
          await closePickList(page);
          await button("Export").click(BRIEFLY);
          await pickRow(page, format).click(BRIEFLY);
          const path = pickInput(page);
          await eventually(
            async () => assert.ok((await path.inputValue(BRIEFLY)).endsWith(name)),
            20,
          );
          await path.press("Enter", BRIEFLY);
        },
      );
      assert.ok(read(name).includes(cell) && !read(name).includes("matcha,"));
    }
  });

  it("follows another program's change, but never saves over a newer file", async () => {
    const path = join(screen.folder, "tea.studies.json");
    writeFileSync(path, FILES["tea.studies.json"]);
    await shows("11 studies, 21 relations");
    await tab("Studies");
    await select(row("Larch"));
    await button("Exclude Study").click();
    await dirty().waitFor();
    writeFileSync(path, NEWER);
    const refusal = screen.page.locator(".notification-list-item", { hasText: "version 2" });
    await untilShown(refusal, () => press("Control+s"));
    assert.equal(read("tea.studies.json"), NEWER);
    await untilGone(refusal, () =>
      runCommand(screen.page, "Notifications: Clear All Notifications"),
    );
  });

  it("refuses a newer file with the cause", async () => {
    await open("newer.studies.json");
    await shows(/version 2.*Update Sourcebound/);
    assert.equal(read("newer.studies.json"), NEWER);
  });

  it("shows a study's markup as text", async () => {
    await open("markup.studies.json");
    await tab("Studies");
    await select(row(MARKUP));
    assert.equal(await panel.locator(".abstract").innerText(), MARKUP);
    assert.equal(await panel.locator("#made").count(), 0);
  });

  it("draws only the rows in view of 10,000", async () => {
    await open("large.studies.json");
    await tab("Relations");
    await select(rows().first());
    await untilShown(row("food 1999", "outcome 4"), () => press("End"));
    assert.ok((await rows().count()) < 50);
    await search("food 1234");
    await hasRows(5);
  });

  it("imports a folder from the Explorer, names its bad file, and saves the table", async () => {
    await closeEditors();
    await untilShown(activeTab(screen.page, "garlic.studies.json"), () => compare("garlic"));
    await shows(/^2 studies/);
    assert.match(await panel.getByRole("alert").innerText(), /broken\.xml/);
    const saved = await eventually(() => {
      const table = parseTable(read("garlic/garlic.studies.json"));
      assert.equal(table.studies.length, 2);
      return table;
    });
    assert.match(claims(saved).join("\n"), /^garlic decrease systolic blood pressure$/im);
  });

  it("keeps a correction through a new import", async () => {
    await tab("Studies");
    await dirty().waitFor({ state: "detached" });
    await exclude(row("invented trial"), "2 studies (1 excluded)");
    await dirty().waitFor();
    await button("Dismiss").click();
    await button("Dismiss").waitFor({ state: "detached" });
    await untilShown(panel.getByText("broken.xml"), () => compare("garlic"));
    await button("Cancel").waitFor({ state: "detached" });
    await shows("2 studies (1 excluded)");
  });

  it("fills the table as it imports, and keeps what it has when cancelled", async () => {
    await closeEditors();
    await untilShown(activeTab(screen.page, "many.studies.json"), () => compare("many.ris"));
    await shows(/^Read [1-9]\d* of 3,000 studies/);
    await untilShown(panel.getByText(/stopped after \d+ of 3000 studies/), () =>
      button("Cancel").click(BRIEFLY),
    );
    await eventually(() => assert.ok(parseTable(read("many.studies.json")).studies.length > 0));
  });

  it("reads the clipboard from the palette, beside the editor", async () => {
    await closeEditors();
    const { page } = screen;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await untilShown(editorTabs(page), () => runCommand(page, "File: New Untitled Text File"));
    await untilShown(activeTab(page, "pasted.studies.json"), async () => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), ABSTRACT);
      await runCommand(page, "Sourcebound: Compare Studies");
      await pickRow(page, "The Clipboard").click(BRIEFLY);
    });
    await shows(/^1 study,/);
    assert.equal(await page.locator(".editor-group-container").count(), 2);
  });
});

function largeTable(): Table {
  const results = (food: number): Result[] =>
    Array.from({ length: 5 }, (_, n) => [`Here [food ${food}] raised {outcome ${n}}.`, "increase"]);
  return tableOf(...Array.from({ length: 2000 }, (_, food) => study(`s${food}`, results(food))));
}
