import { covers, type Acceptance } from "../core/check/accepted";
import { accept, readAcceptances, unaccept } from "../workspace/accepted-file";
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
      read: () => readAcceptances(path),
      add: (acceptance) => accept(path, acceptance, folders.rootOf(path)),
      remove: (acceptance) => unaccept(path, acceptance),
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
