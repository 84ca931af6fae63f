import { join } from "node:path";
import type { StudyRecord } from "../../src/core/studies/study";
import { readRows } from "../data";

/** The exposures of each split. No abstract whose title names a held-out one is trained on. */
const EXPOSURES = {
  "held-out": `garlic, green tea, coffee, vitamin D, folic acid, zinc, selenium, omega-3, soy, probiotic,
    synbiotic, curcumin, Mediterranean diet, ketogenic diet, cranberry, ginger, creatine, melatonin,
    magnesium, dairy, walnut, honey, metformin, yoga, ginkgo, alcohol`,
  training: `caffeine, vitamin C, vitamin E, vitamin A, vitamin K, folate, calcium, iron, iodine, salt,
    potassium, fish oil, olive oil, almond, fiber, oat, milk, prebiotic, inulin, resveratrol, cocoa,
    chocolate, wine, fruit, vegetable, ginseng, flaxseed, glutamine, arginine, quercetin, whey,
    grapefruit juice, pomegranate, aspirin, statin, exercise, acupuncture, tamoxifen, smoking,
    polyphenol, coenzyme Q10, Lactobacillus, massage, resistance training, dexamethasone`,
};
export type Split = keyof typeof EXPOSURES;

export interface Cluster {
  readonly name: string;
  readonly review?: StudyRecord;
  readonly records: readonly StudyRecord[];
}

interface Row {
  readonly id: string;
  readonly pmid?: string | null;
  readonly text: string;
  readonly source: string;
  readonly also_in: readonly string[];
}

const MOST_STUDIES = 8;
const REVIEW = /review|meta-analys/i;
const SYSTEMATIC = /systematic review|meta-analys/i;
const HAS_RESULTS = /randomi[sz]ed|placebo|cohort|participants|case-control|\brats\b|\bmice\b/i;

/** For each exposure, a systematic review if the pool has one, and the studies whose titles are most like its own or one another's. */
export function clustersOf(data: string, split: Split): Cluster[] {
  const pool = readRows<Row>(join(data, "health/abstract_pool.jsonl.gz"))
    // The foodmine rows are chemical analyses.
    .filter(
      ({ source, also_in }) =>
        source !== "foodmine" && !also_in.some((set) => set.endsWith(":dev")),
    )
    .flatMap(({ id, pmid, text }): StudyRecord[] => {
      const [, title, rest] = /^(.{15,400})\n\n([^]{500,3500})$/.exec(text) ?? [];
      return title && rest && !/protocol/i.test(title)
        ? [{ id, title, text: rest, pmid: pmid ?? undefined }]
        : [];
    });
  const heldOut = naming(namesOf("held-out").join("|"));
  const open = split === "training" ? pool.filter(({ title }) => !heldOut.test(title)) : pool;
  return namesOf(split).flatMap((name) => {
    const pattern = naming(name);
    const titled = [
      ...new Map(
        open.filter(({ title }) => pattern.test(title)).map((one) => [one.title, one]),
      ).values(),
    ];
    const primary = titled.filter(
      ({ title, text }) => !REVIEW.test(title) && HAS_RESULTS.test(text),
    );
    const review = mostCentral(
      titled.filter(({ title }) => SYSTEMATIC.test(title)),
      primary,
    );
    const centre = review ?? mostCentral(primary, primary);
    return centre && primary.length >= 2
      ? [{ name, review, records: nearestTo(centre, primary) }]
      : [];
  });
}

function namesOf(split: Split): string[] {
  return EXPOSURES[split].split(/,\s+/);
}

function naming(names: string): RegExp {
  return new RegExp(`\\b(?:${names})s?\\b`, "i");
}

function mostCentral(
  candidates: readonly StudyRecord[],
  others: readonly StudyRecord[],
): StudyRecord | undefined {
  const closeness = (one: StudyRecord): number =>
    nearestTo(one, others).reduce((sum, other) => sum + likeness(one, other), 0);
  return candidates
    .map((one) => ({ one, score: closeness(one) }))
    .sort((a, b) => b.score - a.score)[0]?.one;
}

function nearestTo(centre: StudyRecord, records: readonly StudyRecord[]): StudyRecord[] {
  return records
    .map((record) => ({ record, score: likeness(centre, record) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_STUDIES)
    .map(({ record }) => record);
}

const METHOD_WORD =
  /^(?:random|contro|trial|double|blind|placeb|study|clinic|effect|supple|patien|system|review|analys|with|cross)/;

function likeness(a: StudyRecord, b: StudyRecord): number {
  const wordsOf = ({ title }: StudyRecord): string[] =>
    (title.toLowerCase().match(/[a-z]{4,}/g) ?? []).filter((word) => !METHOD_WORD.test(word));
  const [own, other] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  return [...own].filter((word) => other.has(word)).length / Math.sqrt(1 + own.size * other.size);
}
