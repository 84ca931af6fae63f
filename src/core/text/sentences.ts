import { sentences as detect } from "sbd";
import { FUNCTION_WORDS } from "./lexicon";
import { cover, matches, whole, within, type Range, type Span } from "./span";

/** Longer sentences are read in parts, so that none is cut at a model's window. */
const LONGEST = 600;

const PARAGRAPH = /\S(?:[^\r\n\f]+|(?:\r\n?|\n)(?![ \t]*[\r\n\f]))*/g;
const LINE = /\S(?:[^\r\n]*\S)?/g;
const ENDED = /[.!?:]["'”’)\]]*$/;
const MAY_BE_SHORTENED = /^\W?(?:(?:\p{L}\.)+|\p{Lu}\p{Ll}{1,3}\.|\p{Ll}{2}\.)$/u;
const LIST_ITEM = /^(?:[-*•+–|]|\d{1,3}[.)])\s/;
/** Ends that sbd misses: "(p < 0.05). LDL fell", "vitamin D. It", "cost 5. “Yes", "in mice.Conclusions: It". */
const MISSED_END =
  /(?<=\d[)\]]\.|\b(?:[Vv]itamins?|[Gg]roup|[Hh]epatitis|[Aa]polipoprotein)\s+\p{Lu}\.)\s+(?=\p{Lu})|(?<=\s\S{0,20}\d\.)\s+(?=["“‘]\p{Lu})|(?<=[\s-]\p{L}\p{Ll}{3,30}\.)(?=\p{Lu}\p{L}{2,}[ :,])/gu;
/** Short forms of science that seldom end a sentence: "Lactobacillus spp. increased". */
const SHORT_FORM = /\b(?:spp?|subsp|ssp|var|cv|approx|resp|i\.[pvgm]|p\.o|s\.c|b\.w)\.$/;
/** In the first six words of its text, sbd takes "5." or "Ann." for a title. These leave it two: "Det.", "Table 1.". */
const LEAD = "- - - , ";
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** The sentences of a text, without the space around them. */
export function splitSentences(text: string): Span[] {
  return matches(whole(text), PARAGRAPH)
    .flatMap(unwrappedLines)
    .flatMap(sentencesOfLine)
    .flatMap(atMissedEnds)
    .flatMap(bounded)
    .filter((sentence) => LETTER_OR_DIGIT.test(sentence.text));
}

/** A line break ends a sentence, as in a list of highlights, unless it only wraps the text. */
function unwrappedLines(paragraph: Span): Span[] {
  const lines = matches(paragraph, LINE);
  // Wrapped prose seldom breaks before a capital again and again.
  const isList = lines.length > 2 && lines.every(({ text }) => /^\P{Ll}/u.test(text));
  const isProse = !isList && ENDED.test(lines.at(-1)?.text ?? "");
  const width =
    lines.length > 2 ? lines.reduce((most, { text }) => Math.max(most, text.length), 0) : 0;
  const joined: Range[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const open =
      above && wraps(above.text, line.text, isProse && fillsColumn(above.text, line.text, width))
        ? joined.splice(-1)
        : [];
    joined.push(cover([...open, line]));
  });
  return joined.map((range) => within(paragraph, range));
}

function wraps(line: string, next: string, isFull: boolean): boolean {
  if (LIST_ITEM.test(next)) return false;
  const lastWord = line.slice(line.lastIndexOf(" ") + 1);
  // Once the lines are joined, sbd tells "Dr." from a sentence's end.
  if (ENDED.test(line.slice(-4))) return isFull && MAY_BE_SHORTENED.test(lastWord);
  return (
    isFull ||
    /^(?:\p{Ll}|[.,;:](?!\S))/u.test(next) ||
    lastWord.endsWith(",") ||
    FUNCTION_WORDS.has(lastWord)
  );
}

/** A line as long as editors wrap at, or one of a narrow column that had no room for the next word. */
function fillsColumn(line: string, next: string, width: number): boolean {
  if (Math.max(line.length, next.length) > 125) return false;
  return line.length >= 55 || (width >= 35 && line.length + next.search(/\s|$/) >= width);
}

/** sbd gives no offsets and drops some punctuation, so its sentences are found again by their letters. */
function sentencesOfLine(line: Span): Span[] {
  const found: Span[] = [];
  const letter = /[\p{L}\p{N}]/gu;
  const ending = /[^\p{L}\p{N}]*[.!?]["'”’)\]]*(?=(\s+))/uy;
  let start = line.start;
  // sbd sees no end inside a closing mark, and no start in a curly one. It takes an accent for a letter, and a line end for a number.
  const plain = line.text
    .replace(/(?<=[.!?])["'”’)\]]+(?=\s)|\p{M}/gu, "")
    .replaceAll("\n", " ")
    .replace(/[“‘](?=\p{Lu})/gu, '"');
  for (const sentence of detect(LEAD + plain)) {
    const letters = sentence.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
    for (let count = 0; count < letters; count++) letter.test(line.text);
    ending.lastIndex = letter.lastIndex;
    const gap = letters ? ending.exec(line.text)?.[1] : undefined;
    if (!gap) continue;
    const end = line.start + ending.lastIndex;
    const before = line.text.slice(Math.max(0, ending.lastIndex - 8), ending.lastIndex);
    if (
      continues(
        before,
        line.text.slice(ending.lastIndex, ending.lastIndex + gap.length + 20).trim(),
      )
    )
      continue;
    found.push(within(line, { start, end }));
    start = end + gap.length;
  }
  return [...found, within(line, { start, end: line.end })];
}

/** Where sbd breaks too soon: `"Stop!" she said`, `25 ft. high`, `the U.S. Senate`. */
function continues(before: string, after: string): boolean {
  if (SHORT_FORM.test(before)) return !/^\p{Lu}\p{Ll}/u.test(after);
  if (/^\p{Ll}/u.test(after)) return /(?:[!?]["'”’)\]]+|\s\p{L}{1,2}\.)$/u.test(before);
  const next = /^["'“‘]?(\p{L}+)/u.exec(after)?.[1]?.toLowerCase();
  return /(?:\p{Lu}\.){2}$/u.test(before) && !!next && !FUNCTION_WORDS.has(next);
}

function atMissedEnds(sentence: Span): Span[] {
  const gaps = matches(sentence, MISSED_END);
  return [sentence.start, ...gaps.map(({ end }) => end)].map((start, index) =>
    within(sentence, { start, end: gaps[index]?.start ?? sentence.end }),
  );
}

function bounded(sentence: Span): Span[] {
  const parts: Span[] = [];
  let start = sentence.start;
  while (sentence.end - start > LONGEST) {
    const window = within(sentence, { start, end: start + LONGEST }).text;
    const part = /^[^]{200,}[;,:](?=\s)|^[^]*\S(?=\s)|^[^]*(?=[^])/u.exec(window)?.[0] ?? window;
    parts.push(within(sentence, { start, end: start + part.length }));
    start += part.length;
    while (/\s/.test(sentence.text.charAt(start - sentence.start))) start++;
  }
  return [...parts, within(sentence, { start, end: sentence.end })];
}
