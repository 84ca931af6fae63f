import type { Extractor } from "../core/studies/extract/extractor";
import { readStudy } from "../core/studies/extract/read-study";
import type { Study, StudyRecord } from "../core/studies/study";
import { loadVocabulary } from "./vocabulary";

export async function readStudies(
  records: readonly StudyRecord[],
  onStudy?: (index: number) => void,
): Promise<Study[]> {
  if (records.length === 0) return [];
  const [extractor, vocabulary] = await Promise.all([importExtractor(), loadVocabulary()]);
  const studies: Study[] = [];
  for (const record of records) {
    onStudy?.(studies.length);
    studies.push(await readStudy(record, extractor, vocabulary));
  }
  return studies;
}

/** A saved table needs no extractor, so it does not wait for that code. */
export async function importExtractor(): Promise<Extractor> {
  return (await import("./extractor")).loadExtractor();
}
