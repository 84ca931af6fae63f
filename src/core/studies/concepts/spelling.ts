import { matches, whole, type Span } from "../../text/span";
import { american, joinKeys, TOKEN, wordKey } from "./key";
import { DESCRIPTION, PREFIX, SUFFIX } from "./lexicon";
import type { Vocabulary } from "./vocabulary";

export const LONGEST_TERM = 4;

/** Endings that are surely plural, unlike those of "Streptomyces" or "officinalis". */
const REGULAR_PLURAL = /(?<=in|ol|ide|oid|ate|one|ene|ase|er|ion|ant|ite)s$/;

const SPECIES = /^ \p{Ll}{3,}(?:a|um|us|is|ii|ae)\b/u;

/** One way to write a tidy phrase that is no known concept, whichever way a study wrote it. */
export function usualSpelling(phrase: string, vocabulary: Vocabulary): string {
  const tokens = matches(whole(phrase), TOKEN);
  let spelled = "";
  let previous = { text: "", end: 0 };
  for (let index = 0; index < tokens.length;) {
    const { count, start, end, text } = nextTerm(phrase, tokens.slice(index), vocabulary);
    spelled += joint(previous.text, phrase.slice(previous.end, start), text) + text;
    previous = { text, end };
    index += count;
  }
  return spelled + phrase.slice(previous.end);
}

function nextTerm(
  phrase: string,
  tokens: readonly Span[],
  vocabulary: Vocabulary,
): Span & { count: number } {
  for (let count = Math.min(LONGEST_TERM, tokens.length); ; count--) {
    const run = tokens.slice(0, count);
    const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
    const written = phrase.slice(start, end);
    const key = joinKeys(run.map((token) => wordKey(token.text)));
    const usual = vocabulary.spellings.get(key);
    const isHead = /^(?:$| of )/.test(phrase.slice(end));
    const text = (isHead ? vocabulary.plurals.get(key) : undefined) ?? usual;
    if (count === 1) return { count, start, end, text: spellWord(phrase, start, end, text) };
    // Words with a space between them are joined only as a hyphenated term: "high fat", not "the rapist".
    const mayJoin =
      /^[\p{L}\d -]+$/u.test(written) && (!written.includes(" ") || /[\d-]/.test(text ?? ""));
    if (text && mayJoin) return { count, start, end, text };
  }
}

function spellWord(phrase: string, start: number, end: number, usual?: string): string {
  const word = phrase.slice(start, end);
  if (word.length === 1) return word;
  const isAcronym = /.\p{Lu}/u.test(word) && (word.length <= 5 || !usual);
  if (isAcronym) return word.replace(/(?<=\p{Lu})s$/u, "");
  const isName = /^\p{Lu}/u.test(word) && (start > 0 || SPECIES.test(phrase.slice(end)));
  if (!usual && isName) return word;
  const plain = american(word.toLowerCase());
  if (DESCRIPTION.test(phrase)) return usual?.toLowerCase() === plain ? usual : plain;
  return usual ?? plain.replace(REGULAR_PLURAL, "");
}

function joint(before: string, gap: string, after: string): string {
  const arePlainWords = /(?:^|-)\p{Ll}{2,}$/u.test(before) && /^(?!and$)\p{Ll}{3,}/u.test(after);
  if (!arePlainWords || (gap !== "-" && gap !== " ")) return gap;
  return PREFIX.test(before) || (gap === "-" && SUFFIX.test(after)) ? "-" : " ";
}
