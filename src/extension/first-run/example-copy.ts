import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

export interface Copy {
  readonly folder: string;
  /** The writer has changed one of its files. */
  readonly edited: boolean;
}

/**
 * The latest copy of the example files under `home`, or a fresh one beside it. Missing files are
 * put back, and no file is ever overwritten.
 */
export async function exampleCopy(
  originals: string,
  names: readonly string[],
  home: string,
  fresh = false,
): Promise<Copy> {
  const numbered = (count: number): string => join(home, `example${count > 1 ? `-${count}` : ""}`);
  let count = 0;
  while (existsSync(numbered(count + 1))) count++;
  const folder = numbered(fresh ? count + 1 : count);
  await mkdir(folder, { recursive: true });
  let edited = false;
  for (const name of names) {
    const path = join(folder, name);
    const original = await readFile(join(originals, name));
    // Written and not copied, since a copy of a read-only install would be read-only.
    if (existsSync(path)) edited ||= !original.equals(await readFile(path));
    else await writeFile(path, original, { flag: "wx" });
  }
  return { folder, edited };
}
