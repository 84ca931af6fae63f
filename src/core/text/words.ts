import { stemmer } from "stemmer";
import { FUNCTION_WORDS, SAME_WORD } from "./lexicon";
import { matches, type Span } from "./span";

/** A run of letters, a number, or one other character. */
export interface Word extends Span {
  /** The word whatever its case, accents or spelling: "Twelve" and "12" share a key. */
  readonly key: string;
  readonly stem: string;
  /** Whether it starts the text or follows a space. Closing punctuation never does. */
  readonly spaced: boolean;
}

/** A space groups thousands where it is a narrow one, or where what follows can be no number of its own. */
const WORD =
  /\d+(?:[.,]\d+|[\u00A0\u2009\u202F]\d{3}\b|,? 0\d\d\b)*|\p{L}[\p{L}\p{M}\u00AD]*|[^\s\p{Cf}]/gu;
const CLOSING = /^[.,;:!?)%]$/;

export function splitWords(span: Span): Word[] {
  return matches(span, WORD).map(({ start, end, text }, index, all) => {
    const key = keyOf(text);
    const spaced = index === 0 || (all[index - 1]?.end !== start && !CLOSING.test(text));
    return { start, end, text, key, stem: stemmer(key), spaced };
  });
}

/** Whether a word carries meaning of its own, unlike "the" or a comma. */
export function isContent(word: Word): boolean {
  return /[\p{L}\d]/u.test(word.key) && !FUNCTION_WORDS.has(word.key);
}

/** Lower case, without accents, and plainly spelled. */
export function fold(text: string): string {
  return plainSpelling(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** As a keyboard gives it: plain hyphens and quotation marks, composed accents and no soft hyphens. */
export function plainSpelling(text: string): string {
  return plainHyphens(straightQuotes(text)).replaceAll("\u00AD", "").normalize();
}

export function straightQuotes(text: string): string {
  return text.replace(/[‘’`]/g, "'").replace(/[“”]/g, '"');
}

/** Word processors and language models write a hyphen that does not break. */
export function plainHyphens(text: string): string {
  return text.replace(/[\u2010\u2011]/g, "-");
}

function keyOf(text: string): string {
  const folded = fold(text).replace(/[, ]+(?=\d{3})/g, "");
  return SAME_WORD.get(folded) ?? folded;
}
