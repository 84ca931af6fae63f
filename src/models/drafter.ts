import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Drafter } from "../core/draft/draft";
import type { Policy } from "../core/draft/select/policy";
import { messageOf } from "../core/input-error";
import { modelFolder } from "./folder";
import { loadRealizer } from "./realizer";
import { loadVocabulary } from "./vocabulary";

export type DraftModels = Pick<Drafter, "policy" | "realizer" | "vocabulary">;

let loading: Promise<DraftModels> | undefined;

/** What drafting needs. It is loaded once, and a failed load is tried again. */
export function loadDraftModels(): Promise<DraftModels> {
  loading ??= Promise.all([loadPolicy(), loadRealizer(), loadVocabulary()]).then(
    ([policy, realizer, vocabulary]) => ({ policy, realizer, vocabulary }),
    (error: unknown) => {
      loading = undefined;
      throw new Error(`The drafting models could not be loaded: ${messageOf(error)}`, {
        cause: error,
      });
    },
  );
  return loading;
}

export async function loadPolicy(): Promise<Policy> {
  return JSON.parse(await readFile(join(modelFolder("selector"), "policy.json"), "utf8")) as Policy;
}
