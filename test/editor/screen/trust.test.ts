import { join } from "node:path";
import { eventually } from "../../harness/eventually";
import { temporaryFolder } from "../../harness/folders";
import { BRIEFLY, describeScreen, openScreen, runCommand, type Screen } from "../../harness/screen";

const SOURCE = "Inspectors found 27 cracked beams under the deck.";
const summary = (source: string): string =>
  `---\nsources: ${JSON.stringify(source)}\n---\n\nInspectors found 72 cracked beams.\n`;

describeScreen("a workspace that is not trusted", () => {
  let screen: Screen;
  before(async () => {
    const outside = temporaryFolder({
      "private.txt": SOURCE,
    });
    const files = {
      "inside.md": summary("notes.txt"),
      "notes.txt": SOURCE,
      "outside.md": summary(join(outside, "private.txt")),
    };
    const settings = {
      "security.workspace.trust.startupPrompt": "never",
      "security.workspace.trust.enabled": true,
    };
    screen = await openScreen(files, "inside.md", settings, { isUntrusted: true });
  });
  after(() => screen?.close());

  const expectStatus = (text: string) =>
    screen.page
      .locator(`[id="status.languageStatus"] [aria-label*="Sourcebound: ${text}"]`)
      .waitFor();

  const open = (name: string) =>
    eventually(async () => {
      await screen.page
        .locator(".explorer-folders-view")
        .getByRole("treeitem", { name })
        .dblclick(BRIEFLY);
      await screen.page.locator(".tab.active", { hasText: name }).waitFor(BRIEFLY);
    });

  it("checks against sources inside it", async () => {
    await screen.page.locator('[id="status.workspaceTrust"]').waitFor();
    await expectStatus("1 finding");
  });

  it("reads a source outside it only once it is trusted", async () => {
    const { page } = screen;
    await open("outside.md");
    await expectStatus("not checked");
    await runCommand(page, "View: Focus Problems");
    await page
      .locator(".markers-panel .monaco-list-row", { hasText: "which is not trusted" })
      .waitFor();

    await eventually(async () => {
      if (await page.locator('[id="status.workspaceTrust"]').isHidden()) return;
      await page.locator('[id="status.workspaceTrust"]').click(BRIEFLY);
      await page
        .getByRole("button", { name: /^Trust\b/ })
        .first()
        .click(BRIEFLY);
      await page.locator('[id="status.workspaceTrust"]').waitFor({ ...BRIEFLY, state: "hidden" });
    });
    // One in each summary.
    await page
      .locator('[id="status.problems"] [aria-label*="Warnings: 2"]')
      .waitFor({ state: "attached" });
  });
});
