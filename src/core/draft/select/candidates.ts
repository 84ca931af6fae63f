import { wordKeys } from "../../studies/concepts/key";
import type { Design } from "../../studies/study";
import { aggregate, judged, type Aggregate, type Rules } from "../aggregate/aggregate";
import type { Issue } from "../aggregate/issues";
import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isLaboratory, isReview } from "../aggregate/subjects";
import { MATTERS } from "./lexicon";
import { PARTS, prominence } from "./prominence";
import { isSound } from "./sound";

/** An issue as the policy sees it. To choose it is to choose all of its studies, those that disagree too. */
export interface Candidate extends Aggregate {
  readonly issue: Issue;
  readonly studies: number;
  /** Candidates with the same evidence behind them can share a bullet. */
  readonly evidence: string;
  readonly words: Words;
  readonly encoding: readonly number[];
}

export interface Words {
  readonly exposure: ReadonlySet<string>;
  readonly outcome: ReadonlySet<string>;
}

export const ENCODING_WIDTH = 25;

export function candidatesOf(issues: readonly Issue[], rules: Rules): Candidate[] {
  const worded = issues.map((issue) => ({
    issue,
    words: wordsOf(issue),
    studies: studiesOf(issue.reports),
  }));
  const all = studiesOf(issues.flatMap(({ reports }) => reports));
  const titles = new Map(
    all.map((study) => [study, new Set(wordKeys(study.title || study.text.slice(0, 200)))]),
  );
  const reach = (side: keyof Words): ((words: Words) => number) => {
    const holders = new Map<string, Set<unknown>>();
    for (const { words, studies } of worded)
      for (const word of words[side])
        studies.forEach((study) => holders.set(word, (holders.get(word) ?? new Set()).add(study)));
    return (words) =>
      mean([...words[side]].map((word) => holders.get(word)?.size ?? 0)) / all.length;
  };
  const [exposureReach, outcomeReach] = [reach("exposure"), reach("outcome")];

  return worded.map(({ issue, words, studies }) => {
    const summed = aggregate(issue, rules);
    const rows = issue.reports.flatMap((report) =>
      report.rows.map((row) => ({ row, study: report.study })),
    );
    const share = (...designs: Design[]): number =>
      mean(studies.map((study) => designs.includes(designOf(study))));
    const inTitles = studies.flatMap((study) =>
      [...words.exposure].map((word) => titles.get(study)?.has(word) ?? false),
    );
    const encoding = [
      Math.log(studies.length),
      studies.length / all.length,
      Number(!!summed.conflict),
      share("randomized-trial"),
      share("observational"),
      mean(studies.map(isReview)),
      mean(studies.map(isLaboratory)),
      Math.log10(Math.max(1, ...studies.map(({ size }) => size ?? 0))) / 4,
      Math.max(...rows.map(({ row }) => row.confidence)),
      mean(rows.map(({ row }) => !!row.effect)),
      mean(rows.map(({ row }) => row.relation === "unclear")),
      mean(rows.map(({ row }) => row.relation === "contain")),
      mean(rows.map(({ row, study }) => row.quote.end / Math.max(1, study.text.length))),
      mean(rows.map(({ row, study }) => study.findings.indexOf(row) / study.findings.length)),
      mean(studies.map(({ findings }) => 1 / findings.length)),
      mean(inTitles),
      ...PARTS.map((part) => mean(issue.reports.map((report) => prominence(report, part)))),
      mean(issue.reports.map(isSound)),
      Number(MATTERS.test(issue.outcome)),
      exposureReach(words),
      outcomeReach(words),
      Math.min(words.outcome.size + words.exposure.size, 10) / 5,
    ];
    return {
      ...summed,
      issue,
      studies: studies.length,
      evidence: evidenceOf(issue, summed),
      words,
      encoding,
    };
  });
}

export function wordsOf({ exposure, outcome }: Pick<Issue, "exposure" | "outcome">): Words {
  return { exposure: new Set(wordKeys(exposure)), outcome: new Set(wordKeys(outcome)) };
}

/** From 0 to 1. Pairs are alike only where both of their sides are. */
export function similarity(a: Words, b: Words): number {
  const outcomes = shared(a.outcome, b.outcome);
  return outcomes && outcomes * Math.sqrt(shared(a.exposure, b.exposure));
}

/** One verdict must hold for every outcome of a bullet, and in a contradiction the sides must be the same too. */
export function evidenceOf({ exposure, reports }: Issue, { conflict, verdict }: Aggregate): string {
  const side = ({ study, result }: Report): string => `${study.id} ${conflict ? result : ""}`;
  const isContent = reports[0]?.result === "contain";
  return JSON.stringify([
    exposure.toLowerCase(),
    isContent,
    verdict,
    [...new Set(judged(reports).map(side))],
  ]);
}

function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let both = 0;
  for (const word of a) if (b.has(word)) both++;
  return both && both / (a.size + b.size - both);
}

function mean(values: readonly (number | boolean)[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / Math.max(1, values.length);
}
