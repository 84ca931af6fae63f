import { join, relative } from "node:path";
import type { FileRename } from "vscode-languageserver";
import { covers, type Acceptance } from "../core/check/accepted";
import { accept, readAcceptances, unaccept } from "../workspace/accepted-file";
import { filesMatching } from "../workspace/patterns";
import { pathOf } from "./file-uri";
import type { Folders } from "./folders";

/** What the writer has accepted in one document. */
export interface Acceptances {
  read(): Promise<readonly Acceptance[]>;
  add(acceptance: Acceptance): Promise<void>;
  remove(acceptance: Acceptance): Promise<void>;
}

/** Those of an untitled document are in no file, and end with it. */
export function acceptancesOf(path: string | undefined, folders: Folders): Acceptances {
  if (path !== undefined) {
    return {
      read: () => readAcceptances(path, folders.within),
      add: (acceptance) => accept(path, acceptance, folders.rootOf(path), folders.within),
      remove: (acceptance) => unaccept(path, acceptance, folders.within),
    };
  }
  let kept: readonly Acceptance[] = [];
  const keep = (list: readonly Acceptance[]): Promise<void> => {
    kept = list;
    return Promise.resolve();
  };
  return {
    read: () => Promise.resolve(kept),
    add: (acceptance) => keep([...kept, acceptance]),
    remove: (acceptance) => keep(kept.filter((old) => !covers(old, acceptance))),
  };
}

/** They are stored by their summary's path, so they must follow a file or a folder that was renamed. */
export async function moveAcceptances(
  renames: readonly FileRename[],
  folders: Folders,
): Promise<void> {
  for (const { oldUri, newUri } of renames) {
    const [from, to] = [pathOf(oldUri), pathOf(newUri)];
    if (from === undefined || to === undefined) continue;
    for (const path of [to, ...(await filesMatching(to, "."))]) {
      const old = join(from, relative(to, path));
      await move(acceptancesOf(old, folders), acceptancesOf(path, folders));
    }
  }
}

async function move(from: Acceptances, to: Acceptances): Promise<void> {
  for (const acceptance of await from.read()) {
    // Where names ignore case, both paths may lead to the same entry.
    if ((await to.read()).some((known) => covers(known, acceptance))) continue;
    await to.add(acceptance);
    await from.remove(acceptance);
  }
}
