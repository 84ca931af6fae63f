import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../core/input-error";
import {
  VOCABULARY_VERSION,
  type StoredVocabulary,
  type Vocabulary,
} from "../core/studies/concepts/vocabulary";
import { modelFolder } from "./folder";

let loaded: Vocabulary | undefined;

/** The shipped vocabulary. It is read once. */
export async function loadVocabulary(): Promise<Vocabulary> {
  return (loaded ??= await readVocabulary());
}

async function readVocabulary(): Promise<Vocabulary> {
  try {
    const path = join(modelFolder("vocabulary"), "vocabulary.json");
    const stored = JSON.parse(await readFile(path, "utf8")) as StoredVocabulary;
    if (stored.version !== VOCABULARY_VERSION) throw new Error("it is of another version");
    return {
      names: new Map(Object.entries(stored.names)),
      topics: new Map(Object.entries(stored.topics)),
      spellings: new Map(Object.entries(stored.spellings)),
      plurals: new Map(Object.entries(stored.plurals)),
    };
  } catch (error) {
    throw new Error(`The vocabulary will not load: ${messageOf(error)}`, { cause: error });
  }
}
