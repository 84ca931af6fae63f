import { conceptNamer, type Vocabulary } from "../../studies/concepts";
import { wordKeys } from "../../studies/concepts/key";
import type { Mention } from "../../studies/study";
import { withoutForm } from "../aggregate/breadth";
import type { Report } from "../aggregate/reports";
import { groupedBy, unique } from "../lists";
import { unescaped } from "../phrases";
import { unprinted } from "../plan/name-pair";
import { namesIn } from "../write-bullet";

/** Ties the words of an old summary to the concepts of the studies. */
export interface SummaryNames {
  /** The names that the studies use, as a draft prints them. */
  readonly known: readonly string[];
  /** The studies' exposure, if the summary names just one. A claim that names none is about it. */
  readonly topic?: string;
  /** The concept of a phrase in a person's sentence. */
  readonly ofPhrase: (phrase: string) => string;
  /** The concept of a name in a draft's sentence. */
  readonly ofPrinted: (printed: string) => string;
}

const ABBREVIATION = /[\p{L}\d]*\p{Lu}[\p{L}\d]*\p{Lu}[\p{L}\d]*/gu;

/** An abbreviation that the summary does not explain means what it does in the studies, if they agree on that. */
export function summaryNames(
  summary: string,
  reports: readonly Report[],
  vocabulary: Vocabulary,
): SummaryNames {
  const known = namesIn(reports);
  const byLowerCase = new Map(known.map((name) => [name.toLowerCase(), unescaped(name)]));
  const name = conceptNamer(summary, vocabulary);
  const used = new Set(summary.match(ABBREVIATION));
  const mentions = reports
    .flatMap(({ rows }) => rows.flatMap((row) => [row.exposure, row.outcome, row.comparator ?? []]))
    .flat()
    .filter(({ text }) => text.match(ABBREVIATION)?.some((word) => used.has(word)));
  const asHere = ({ text }: Mention): string => name(text).toLowerCase();
  const meanings = new Map(
    groupedBy(mentions, asHere).map((group) => [
      asHere(group[0]),
      unique(group.map((one) => one.name)),
    ]),
  );
  const ofPhrase = (phrase: string): string => {
    const own = name(phrase);
    const [meant, other] = own.match(ABBREVIATION) ? (meanings.get(own.toLowerCase()) ?? []) : [];
    return meant && !other ? meant : own;
  };
  const ofPrinted = (printed: string): string =>
    unprinted(printed.toLowerCase()).flatMap((form) => byLowerCase.get(form) ?? [])[0] ??
    ofPhrase(unescaped(printed));
  const words = ` ${wordKeys(summary).join(" ")} `;
  const [topic, rival] = unique(reports.map(({ exposure }) => withoutForm(exposure))).filter(
    (one) => words.includes(` ${wordKeys(one).join(" ")} `),
  );
  return { known, topic: rival ? undefined : topic, ofPhrase, ofPrinted };
}
