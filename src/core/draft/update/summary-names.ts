import { conceptNamer, type Vocabulary } from "../../studies/concepts";
import { spacedKeys } from "../../studies/concepts/key";
import type { Mention } from "../../studies/study";
import { unwrapped } from "../../text/spacing";
import { withoutForm } from "../aggregate/breadth";
import type { Report } from "../aggregate/reports";
import { UNNAMED_TREATMENT } from "../lexicon";
import { groupedBy, unique } from "../lists";
import { unescaped } from "../phrases";
import { unprinted } from "../plan/name-pair";
import { namesIn } from "../write-bullet";

/** Ties the words of an old summary to the concepts of the studies. */
export interface SummaryNames {
  /** The names that the studies use, as a draft prints them. */
  readonly known: readonly string[];
  /** The studies' exposure, if the summary names just one, or they have just one and it says "the treatment". A claim that names none is about it. */
  readonly topic?: string;
  /** The concept of a phrase in a person's sentence. */
  readonly ofPhrase: (phrase: string) => string;
  /** The concept of a name in a draft's sentence. */
  readonly ofPrinted: (printed: string) => string;
}

/** Words that the studies use too, such as an unexplained abbreviation, mean what they do there, if the studies agree on that. */
export function summaryNames(
  text: string,
  reports: readonly Report[],
  vocabulary: Vocabulary,
): SummaryNames {
  const summary = unwrapped(text);
  const known = namesIn(reports);
  const byLowerCase = new Map(known.map((name) => [name.toLowerCase(), unescaped(name)]));
  const name = conceptNamer(summary, vocabulary);
  const lower = summary.toLowerCase();
  const mentions = reports.flatMap(({ rows }) =>
    rows.flatMap((row) => [row.exposure, row.outcome]),
  );
  const spellings = groupedBy(mentions, ({ text }) => text).filter(([{ text }]) =>
    lower.includes(text.toLowerCase()),
  );
  const asHere = ([{ text }]: [Mention, ...Mention[]]): string => name(text).toLowerCase();
  const meanings = new Map(
    groupedBy(spellings, asHere).map((group) => [
      asHere(group[0]),
      unique(group.flat().map((one) => one.name)),
    ]),
  );
  const ofPhrase = (phrase: string): string => {
    const own = name(phrase);
    const [meant, other] = meanings.get(own.toLowerCase()) ?? [];
    return meant && !other && !byLowerCase.has(own.toLowerCase()) ? meant : own;
  };
  const ofPrinted = (printed: string): string =>
    unprinted(printed.toLowerCase()).flatMap((form) => byLowerCase.get(form) ?? [])[0] ??
    ofPhrase(unescaped(printed));
  const words = spacedKeys(summary);
  const exposures = unique(reports.map(({ exposure }) => withoutForm(exposure)));
  const named = exposures.filter((one) => words.includes(spacedKeys(one)));
  const [topic, rival] = named.length || !UNNAMED_TREATMENT.test(summary) ? named : exposures;
  return { known, topic: rival ? undefined : topic, ofPhrase, ofPrinted };
}
