import type { Finding } from "../../check/result";
import type { Design, Study } from "../../studies/study";
import { SMALL_NUMBERS } from "../../text/lexicon";
import { anySpacing, unwrapped } from "../../text/spacing";
import { matches, type Span } from "../../text/span";
import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isReview } from "../aggregate/subjects";
import type { Written } from "../document/read-document";
import { PART, RESULT_WORDS, SPLITTING } from "../lexicon";
import { isAmong } from "../lists";
import { capitalized, counted, spelled } from "../phrases";
import { quotesOf, tableFinding, type Evidence } from "./evidence";

export interface Counts {
  /** The numbers that count studies. */
  readonly phrases: readonly Span[];
  readonly findings: readonly Finding[];
}

const NUMBER = `(?:\\d{1,3}|${[...SMALL_NUMBERS.keys()].join("|")})`;
/** "Three small trials", but not "12 week trials", "type 2 diabetes studies" or "two of the trials". */
const COUNT = anySpacing(
  new RegExp(
    `(?<![\\w.,–-]|(?:type|phase|than|least|about|over|of|of the) )${NUMBER} (?:(?!(?:of|in|and|or|day|week|month|year)s?\\b)[a-z-]+,? ){0,4}?(?:trials?|RCTs?|stud(?:y|ies)|reviews?|meta-analys[ei]s|case reports?)\\b`,
    "gi",
  ),
);

/** The designs that a phrase may mean. The first that fits is meant. */
const KINDS: readonly (readonly [RegExp, string, readonly Design[]])[] = [
  [/review|meta-analys/i, "review", ["systematic-review", "review"]],
  [/(?<!non-?)randomi[sz]ed|RCT/i, "randomized trial", ["randomized-trial"]],
  [/trial/i, "trial", ["randomized-trial", "other-human"]],
  [/observational|cohort|case-control|cross-sectional/i, "observational study", ["observational"]],
  [/animal|mouse|\brat\b/i, "animal study", ["animal"]],
  [/vitro|\bcell\b/i, "in vitro study", ["in-vitro"]],
  [/case report/i, "case report", ["case-report"]],
  [/clinical/i, "clinical study", ["other-human", "randomized-trial"]],
];

/** Checks "three trials" against the studies that a sentence cites or, if it cites none, against the table. */
export function checkCounts(
  { claim }: Written,
  cited: readonly Study[],
  evidence: Evidence,
): Counts {
  // A review's abstract counts the trials that it pooled, and that is for the reader to check.
  const pooled = cited
    .filter(isReview)
    .flatMap(({ text }) => text.match(COUNT) ?? [])
    .map(valueOf);
  const found = matches(claim, COUNT).filter(({ text }) => !pooled.includes(valueOf(text)));
  if (found.length === 0) return { phrases: [], findings: [] };
  const sentence = unwrapped(claim.text);
  const meant = meantBy(sentence, cited, evidence);
  const isSplit = found.length > 1 || SPLITTING.test(sentence);
  const findings = found.flatMap((phrase) => {
    const [, noun = "study", designs] =
      KINDS.find(([words]) => words.test(unwrapped(phrase.text))) ?? [];
    const counting = meant.studies.filter((study) => designs?.includes(designOf(study)) ?? true);
    const primary = counting.filter((study) => !isReview(study));
    const said = valueOf(phrase.text);
    const isRight =
      [counting.length, primary.length].includes(said) ||
      ((isSplit || !meant.isExact) && said < counting.length);
    return isRight
      ? []
      : [miscount(numberAt(phrase.start, phrase.text), counting.length, noun, meant)];
  });
  return { phrases: found.map(({ start, text }) => numberAt(start, text)), findings };
}

/** The studies that a sentence speaks of. */
interface Meant {
  readonly studies: readonly Study[];
  readonly reports: readonly Report[];
  /** Otherwise a count may be of any part of them. */
  readonly isExact: boolean;
  /** The message, around the count. */
  readonly words: readonly [string, string];
}

function meantBy(text: string, cited: readonly Study[], { issues, studies }: Evidence): Meant {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, " ")
      .trim()} `;
  const sentence = spaced(text);
  const isNamed = (name: string): boolean => sentence.includes(spaced(name));
  const ofExposure = issues.filter(({ exposure }) => isNamed(exposure));
  const ofPair = ofExposure.filter(({ outcome }) => isNamed(outcome.replace(PART, "")));
  const isCited = isAmong(cited);
  const reports = (ofPair.length ? ofPair : ofExposure)
    .flatMap((issue) => issue.reports)
    .filter(({ study }) => cited.length === 0 || isCited(study));
  const [result, ...more] = RESULT_WORDS.filter(([, words]) => words.test(text)).map(
    ([kind]) => kind,
  );
  const isOneResult = ofPair.length > 0 && result && more.length === 0 && !SPLITTING.test(text);
  const agreeing = studiesOf(
    reports.filter(
      (report) => !isOneResult || report.result === result || report.result === "control",
    ),
  );
  const dissenting = new Set(studiesOf(reports));
  agreeing.forEach((study) => dissenting.delete(study));
  const that = dissenting.size ? " with this result" : "";
  if (cited.length) {
    return {
      studies: cited.filter((study) => !dissenting.has(study)),
      reports,
      isExact: true,
      words: ["The sentence cites", that],
    };
  }
  if (reports.length === 0)
    return { studies, reports, isExact: false, words: ["The table has", ""] };
  return {
    studies: agreeing,
    reports,
    isExact: ofPair.length > 0,
    words: ["The table has", that || " on this"],
  };
}

function miscount(
  number: Span,
  right: number,
  noun: string,
  { reports, words: [before, after] }: Meant,
): Finding {
  const evidence = quotesOf(reports);
  const written = /^\d/.test(number.text) ? String(right) : spelled(right);
  const text = /^[A-Z]/.test(number.text) ? capitalized(written) : written;
  // "One trials" would need another edit. A citation may be what is wrong, so no fix is preferred.
  const fixes =
    right > 1 && valueOf(number.text) > 1
      ? [{ ...number, text, confidence: 0.8, preferred: false, evidence }]
      : [];
  const message = `${before} ${counted(right, noun).replace(/^zero/, "no")}${after}, not ${number.text.toLowerCase()}.`;
  return {
    ...tableFinding(number, "contradicted", message, reports),
    entityType: "CARDINAL",
    fixes,
  };
}

function valueOf(phrase: string): number {
  const { text } = numberAt(0, phrase);
  return SMALL_NUMBERS.get(text.toLowerCase()) ?? Number(text);
}

function numberAt(start: number, phrase: string): Span {
  const [text = ""] = phrase.split(/\s/);
  return { start, end: start + text.length, text };
}
