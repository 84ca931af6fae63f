import { messageOf } from "../core/input-error";
import type { Extractor } from "../core/studies/extract/extractor";
import { readStudy } from "../core/studies/extract/read-study";
import type { Study, StudyRecord } from "../core/studies/study";
import { loadVocabulary } from "./vocabulary";

/** A record as a study, or why it could not be read. */
export type Outcome = { readonly study: Study } | { readonly failure: string };

/** Reads each record in this process. One that fails costs no other. */
export async function* readHere(records: readonly StudyRecord[]): AsyncGenerator<Outcome> {
  if (records.length === 0) return;
  const [extractor, vocabulary] = await Promise.all([importExtractor(), loadVocabulary()]);
  for (const record of records) {
    yield await readStudy(record, extractor, vocabulary).then(
      (study) => ({ study }),
      (error: unknown) => ({ failure: `“${record.title || record.id}”: ${messageOf(error)}` }),
    );
  }
}

/** A saved table needs no extractor, so it does not wait for that code. */
export async function importExtractor(): Promise<Extractor> {
  return (await import("./extractor")).loadExtractor();
}
