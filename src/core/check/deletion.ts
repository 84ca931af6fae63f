import { ARTICLES, CONJUNCTIONS, PREPOSITIONS } from "../text/lexicon";
import { contains, overlaps, type Range } from "../text/span";
import { isContent, type Word } from "../text/words";
import type { Pair } from "./pair";

/** What can go, with a suspect, and leave a sound sentence: the sentence, an aside, or a closing phrase. */
export function deletable(suspect: Range, { sentence, claim }: Pair): Range | undefined {
  const isMost = (words: readonly Word[]): boolean => {
    const content = words.filter(isContent);
    return content.filter((word) => contains(suspect, word)).length >= 0.6 * content.length;
  };
  if (isMost(claim)) return sentence;

  const first = claim.findIndex((word) => overlaps(suspect, word));
  const last = claim.findLastIndex((word) => overlaps(suspect, word));
  const opening = claim.findLastIndex((word, at) => at < first && /^[,(]$/.test(word.text));
  const closing = claim.findIndex(
    (word, at) =>
      at > last && (/^[,)]$/.test(word.text) || (word.text === "." && at === claim.length - 1)),
  );
  const [before, close] = [claim[opening - 1], claim[closing]];
  const marks = `${claim[opening]?.text ?? ""}${close?.text ?? ""}`;
  const aside = claim.slice(opening + 1, closing);
  if (before && close && isMost(aside)) {
    if (marks === ",," || marks === "()") return { start: before.end, end: close.end };
    // After one comma, only a dependent clause can go: the rest may be the main one.
    const lead = aside[0]?.key ?? "";
    if (
      marks === ",." &&
      (CONJUNCTIONS.has(lead) || PREPOSITIONS.has(lead) || lead.endsWith("ing"))
    )
      return { start: before.end, end: close.start };
  }

  let lead = first;
  while (ARTICLES.has(claim[lead - 1]?.key ?? "")) lead--;
  if (!isLink(claim[lead])) lead--;
  const [kept, next] = [claim[lead - 1], claim[last + 1]];
  const endsPhrase =
    !next || /^[.,;]$/.test(next.text) || /^(?:in|on|at|after|before)$/.test(next.text);
  return kept && isContent(kept) && isLink(claim[lead]) && endsPhrase
    ? { start: kept.end, end: suspect.end }
    : undefined;
}

/** Words that add a circumstance. "of", "to" and "for" mostly complete the word before them, and must stay. */
function isLink(word: Word | undefined): boolean {
  return /^(?:in|on|at|near|during|after|before|since|because|despite|amid|while)$/.test(
    word?.text ?? "",
  );
}
