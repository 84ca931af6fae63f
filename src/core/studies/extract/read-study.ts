import { mayBeEnglish } from "../../text/language";
import { splitSentences } from "../../text/sentences";
import { conceptNamer, type Vocabulary } from "../concepts";
import type { Study, StudyRecord } from "../study";
import { designOf } from "./design";
import { durationOf } from "./duration";
import type { Extractor } from "./extractor";
import { findingsOf } from "./findings";
import { readSentence, type ReadSentence } from "./mentions";
import { populationOf, sizeOf } from "./participants";
import { sentencesOf, type Sentence } from "./sections";
import { unwrap } from "./unwrap";

/** Reads what a study found, and in whom. A retracted study, or one without an English abstract, has no findings. */
export async function readStudy(
  record: StudyRecord,
  extractor: Extractor,
  vocabulary: Vocabulary,
  signal?: AbortSignal,
): Promise<Study> {
  signal?.throwIfAborted();
  const { text, restore } = unwrap(record.text);
  return restore(await readUnwrapped({ ...record, text }, extractor, vocabulary, signal));
}

async function readUnwrapped(
  record: StudyRecord,
  extractor: Extractor,
  vocabulary: Vocabulary,
  signal?: AbortSignal,
): Promise<Study> {
  const design = designOf(record, extractor.designs);
  if (record.retracted || !record.text.trim() || !mayBeEnglish(record.text)) {
    return { ...record, design, findings: [] };
  }
  const name = conceptNamer(`${record.title}\n\n${record.text}`, vocabulary);
  const sentences: ReadSentence[] = [];
  for (const [sentence, inTitle] of sentencesToRead(record, extractor)) {
    sentences.push(readSentence(sentence, await extractor.read(sentence, signal), name, inTitle));
  }
  const details = {
    population: populationOf(sentences, design),
    size: sizeOf(sentences, design),
    duration: durationOf(sentences, design),
  };
  const stated = Object.entries(details).filter(([, value]) => value !== undefined);
  return {
    ...record,
    design,
    ...Object.fromEntries(stated),
    findings: findingsOf(sentences, design),
  };
}

/** Each with whether its offsets count into the record's title. */
function sentencesToRead(
  { title, text }: StudyRecord,
  { roles }: Extractor,
): [Sentence, boolean][] {
  const isApart = title !== "" && !text.trimStart().startsWith(title.replace(/…$/, ""));
  const inTitle = isApart ? splitSentences(title) : [];
  return [
    ...inTitle.map((span): [Sentence, boolean] => [{ ...span, role: "title" }, true]),
    ...sentencesOf(text, isApart, roles)
      .filter(({ role }) => role !== "notice")
      .map((sentence): [Sentence, boolean] => [sentence, false]),
  ];
}
