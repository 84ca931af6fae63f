import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Extractor, Reading } from "../../src/core/studies/extract/extractor";
import { readStudy } from "../../src/core/studies/extract/read-study";
import { sentencesOf } from "../../src/core/studies/extract/sections";
import type { Relation, Study, StudyRecord } from "../../src/core/studies/study";
import { loadExtractor } from "../../src/models/extractor";
import { loadVocabulary } from "../../src/models/vocabulary";
import { clustersOf, type Cluster, type Split } from "./clusters";

/** Studies on one exposure, and what a draft of them should say. */
export interface Topic {
  readonly name: string;
  readonly studies: readonly Study[];
  /** A review's conclusion or, with no review, each study's own, which is then cut from its abstract. */
  readonly references: readonly Reference[];
  readonly hasReview: boolean;
}

export interface Reference {
  readonly study: string;
  readonly text: string;
  readonly relations: readonly Relation[];
}

/** Reading the abstracts takes minutes, so the topics are kept in `build/`. Delete the file when the extractor changes. */
export async function topicsIn(data: string, split: Split): Promise<Topic[]> {
  const cache = join(__dirname, `../../build/topics-${split}.json`);
  if (existsSync(cache)) return JSON.parse(readFileSync(cache, "utf8")) as Topic[];
  const topics: Topic[] = [];
  for (const cluster of clustersOf(data, split)) topics.push(await topicOf(cluster));
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(cache, JSON.stringify(topics));
  return topics;
}

async function topicOf({ name, review, records }: Cluster): Promise<Topic> {
  const [extractor, vocabulary] = await Promise.all([loadExtractor(), loadVocabulary()]);
  const studies: Study[] = [];
  const references: Reference[] = [];
  for (const record of review ? [review, ...records] : records) {
    const remembering = withMemory(extractor);
    const start = conclusionStart(record, extractor);
    if (record !== review) {
      const text = review ? record.text : record.text.slice(0, start).trimEnd();
      studies.push(await readStudy({ ...record, text }, remembering, vocabulary));
    }
    if (review && record !== review) continue;
    const concluding: Extractor = {
      ...extractor,
      read: async (sentence) => ({
        ...(await remembering.read(sentence)),
        ...(sentence.start < start && { links: [] }),
      }),
    };
    const { findings } = await readStudy(record, concluding, vocabulary);
    references.push({ study: record.id, text: record.text.slice(start), relations: findings });
  }
  return { name, studies, references, hasReview: !!review };
}

/** The last sentence, where none is told as a conclusion. */
function conclusionStart({ text }: StudyRecord, { roles }: Extractor): number {
  const sentences = sentencesOf(text, true, roles).filter(({ role }) => role !== "notice");
  return (sentences.find(({ role }) => role === "conclusion") ?? sentences.at(-1))?.start ?? 0;
}

/** An abstract is read twice, but each of its sentences only once. */
function withMemory(extractor: Extractor): Extractor {
  const readings = new Map<string, Promise<Reading>>();
  return {
    ...extractor,
    read(sentence) {
      const key = `${sentence.start} ${sentence.text}`;
      const reading = readings.get(key) ?? extractor.read(sentence);
      readings.set(key, reading);
      return reading;
    },
  };
}
