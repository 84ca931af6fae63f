import { SUMMARY_WORDS } from "../lexicon";
import { anySpacing } from "../spacing";
import type { Span } from "../span";

/** What a summary says about itself, or to its reader. */
const PATTER = [
  /^(?:sure|certainly|of course|okay)\b[!,.]\s*/i,
  new RegExp(
    `^(?=[^:]{0,160}\\b(?:${SUMMARY_WORDS})\\b)(?:here|below|the following|based on|this is|(?:[\\w;]+\\s+){0,3}(?:${SUMMARY_WORDS})\\b)[^:]{0,160}:(?!\\d)\\s*`,
    "i",
  ),
  new RegExp(
    `^(?=.*\\b(?:${SUMMARY_WORDS})\\b)(?:(?:here|below)(?: is|['’]s| are)\\b.*|.*:$)`,
    "is",
  ),
  /^(?:in (?:summary|short|brief|conclusion)|to (?:sum up|summari[sz]e)),\s*/i,
  /^(?:I hope (?:this|that)|(?:please )?let me know|would you like me)\b.*/is,
].map(anySpacing);

export function withoutPatter(sentence: Span): Span {
  const text = PATTER.reduce((rest, pattern) => rest.replace(pattern, ""), sentence.text);
  return { start: sentence.end - text.length, end: sentence.end, text };
}
