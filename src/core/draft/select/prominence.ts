import { wordKeys } from "../../studies/concepts/key";
import type { Study } from "../../studies/study";
import type { Report } from "../aggregate/reports";
import { AIM, CONCLUDING, PRIMARY, SLIGHT_WORD } from "./lexicon";

/** The parts of an abstract in which its authors name what matters. */
export const PARTS = ["title", "aim", "primary", "conclusion"] as const;
type Part = (typeof PARTS)[number];

const known = new WeakMap<Study, Record<Part, ReadonlySet<string>>>();

/** The share of an outcome's words that stand in one part of its abstract. */
export function prominence({ study, outcome, rows }: Report, part: Part): number {
  const parts = known.get(study) ?? partsOf(study);
  known.set(study, parts);
  const share = (name: string): number => {
    const words = wordKeys(name).filter((word) => !SLIGHT_WORD.test(word));
    return words.filter((word) => parts[part].has(word)).length / Math.max(1, words.length);
  };
  return Math.max(share(outcome), ...rows.map((row) => share(row.outcome.text)));
}

/** Whether the study set out to measure an outcome, or concludes on it. */
export function isMain(report: Report): boolean {
  return PARTS.some((part) => prominence(report, part) > 0.6);
}

function partsOf({ title, text }: Study): Record<Part, ReadonlySet<string>> {
  const sentences = text.split(/(?<=\.)\s+(?=\p{Lu})|\n+/u).filter((one) => one.trim());
  const concluding = sentences.findIndex((one) => CONCLUDING.test(one));
  const words = (some: readonly string[]): Set<string> => new Set(wordKeys(some.join(" ")));
  return {
    title: words([title || (sentences[0] ?? "")]),
    aim: words(sentences.slice(0, 5).filter((one) => AIM.test(one))),
    primary: words(sentences.filter((one) => PRIMARY.test(one))),
    conclusion: words(sentences.slice(concluding)),
  };
}
