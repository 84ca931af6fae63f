import { join } from "node:path";
import { temporaryFolder } from "../../harness/folders";
import {
  BRIEFLY,
  describeScreen,
  openFromExplorer,
  openScreen,
  runCommand,
  type Screen,
  untilGone,
  untilShown,
} from "../../harness/screen";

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

  it("checks against sources inside it", async () => {
    await screen.page.locator('[id="status.workspaceTrust"]').waitFor();
    await expectStatus("1 finding");
  });

  it("reads a source outside it only once it is trusted", async () => {
    const { page } = screen;
    await openFromExplorer(page, "outside.md");
    await expectStatus("not checked");
    const refusal = page.locator(".markers-panel .monaco-list-row", {
      hasText: "which is not trusted",
    });
    await untilShown(refusal, () => runCommand(page, "View: Focus Problems"));

    const restricted = page.locator('[id="status.workspaceTrust"]');
    const trust = page.getByRole("button", { name: /^Trust\b/ }).first();
    await untilGone(restricted, async () => {
      if (await trust.isHidden()) await restricted.click(BRIEFLY);
      await trust.click(BRIEFLY);
    });
    await refusal.waitFor({ state: "detached" });
    // One in each summary.
    await page
      .locator('[id="status.problems"] [aria-label*="Warnings: 2"]')
      .waitFor({ state: "attached" });
  });
});
