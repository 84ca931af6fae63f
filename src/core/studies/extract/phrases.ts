import { cover, within, type Span } from "../../text/span";
import { isContent, type Word } from "../../text/words";
import { indexOfMost } from "./classifier";
import { PHRASE_TYPES, type Phrase } from "./extractor";

/** The model's chances for one word. */
export interface Tagged extends Word {
  /** Outside any phrase, first in one, later in one. */
  readonly edges: readonly number[];
  readonly types: readonly number[];
}

/** A doubtful phrase costs little, because a finding also needs a link. */
const LEAST_INSIDE = 0.4;

/** The phrases that the tags of a sentence's words spell. */
export function phrasesOf(sentence: Span, words: readonly Tagged[]): Phrase[] {
  const runs: Tagged[][] = [[]];
  words.forEach((word, index) => {
    const [outside = 1, first = 0, later = 0] = word.edges;
    const isInside = 1 - outside >= LEAST_INSIDE;
    if (!isInside || (first > later && !isJoined(words[index - 1], word))) runs.push([]);
    if (isInside) runs.at(-1)?.push(word);
  });
  return runs
    .map(trimmed)
    .filter((run) => run.length > 0)
    .map((run) => {
      const types = PHRASE_TYPES.map((_, type) => mean(run.map((word) => word.types[type] ?? 0)));
      return {
        ...withBrackets(within(sentence, cover(run)), sentence),
        type: PHRASE_TYPES[indexOfMost(types)] ?? "other",
        confidence: mean(run.map((word) => 1 - (word.edges[0] ?? 1))),
      };
    });
}

/** No phrase starts in the middle of "B12", or between "raw" and "garlic" when both are tagged as a food. */
function isJoined(before: Tagged | undefined, word: Tagged): boolean {
  if (!before || !isContent(word)) return false;
  if (before.text === "-") return before.end === word.start;
  if (!isContent(before) || word.start - before.end > 1) return false;
  return before.end === word.start || indexOfMost(before.types) === indexOfMost(word.types);
}

/** Without punctuation or words like "of" at either end. The "A" of "vitamin A" stays. */
function trimmed(run: readonly Tagged[]): Tagged[] {
  const counts = (word: Word): boolean => isContent(word) || /^\p{Lu}+$/u.test(word.text);
  return run.slice(Math.max(0, run.findIndex(counts)), run.findLastIndex(counts) + 1);
}

/** Closes a bracket that the phrase opens, as in "lipoprotein(a)", or else stops before it. */
function withBrackets(phrase: Span, sentence: Span): Span {
  const open = /\s*[([][^()[\]]*$/.exec(phrase.text);
  if (!open) return phrase;
  const closes = /[)\]]/.test(sentence.text.charAt(phrase.end - sentence.start));
  const end = closes ? phrase.end + 1 : phrase.start + open.index;
  return within(sentence, { start: phrase.start, end });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
