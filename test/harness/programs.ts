import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** `.ci/run` installs it in the cache folder. */
export const CODE_SERVER =
  process.env.SOURCEBOUND_CODE_SERVER ??
  find(["code-server"], join(homedir(), ".cache/sourcebound/code-server/bin"));

export const CHROMIUM =
  process.env.SOURCEBOUND_CHROMIUM ?? find(["chromium", "chromium-browser", "google-chrome"]);

function find(names: string[], ...moreFolders: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...moreFolders];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}
