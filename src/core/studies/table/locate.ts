import { type Span, whole, within } from "../../text/span";
import type { Mention, MentionType } from "../study";

const WORD = /[\p{L}\p{N}]+/gu;
const GAP = /[^\p{L}\p{N}]*/uy;
const WORD_END = /(?![\p{L}\p{N}])/uy;
const CLOSING = /(?![\p{L}\p{N}])[^\p{L}\p{N}\s]*/uy;

/** Finds a passage whatever its case, spacing and punctuation, in which databases differ. */
export function locate(wanted: string, outer: Span): Span | undefined {
  const words = wanted.match(WORD);
  if (!words) return undefined;
  const [initial = ""] = words[0];
  const ending = wanted.endsWith(words.at(-1) ?? "") ? WORD_END : CLOSING;
  const openings = new RegExp(`(?<![\\p{L}\\p{N}])${initial}`, "giu");
  for (const { index } of outer.text.matchAll(openings)) {
    const end = endOf(words, ending, outer.text, index);
    if (end) return within(outer, { start: outer.start + index, end: outer.start + end });
  }
  return undefined;
}

/** A name that the writer typed. Its span is empty if the passage does not have those words. */
export function writtenMention(name: string, type: MentionType, passage: Span): Mention {
  return { ...(locate(name, passage) ?? whole("")), name, type };
}

/** Word by word, because one pattern for a long passage is slow to compile and overflows the stack. */
function endOf(
  words: readonly string[],
  ending: RegExp,
  text: string,
  start: number,
): number | undefined {
  let at = start;
  for (const word of words) {
    at = skip(GAP, text, at) ?? at;
    if (caseless(text.slice(at, at + word.length)) !== caseless(word)) return undefined;
    at += word.length;
  }
  return skip(ending, text, at);
}

function skip(sticky: RegExp, text: string, at: number): number | undefined {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}

/** Both ways, so that the micro and ohm signs equal their Greek letters. */
function caseless(text: string): string {
  return text.toLowerCase().toUpperCase();
}
