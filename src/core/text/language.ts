import { francAll } from "franc-min";
import { FUNCTION_WORDS } from "./lexicon";

/** A shorter text cannot be told from a list of names. */
const LEAST_LETTERS = 40;
const SAMPLE = 4000;

/** False only where a text is clearly in another language. Notes and tables have few of English's small words, but still its spelling. */
export function mayBeEnglish(text: string): boolean {
  const from = Math.max(0, (text.length - SAMPLE) / 2);
  const words =
    text
      .slice(from, from + SAMPLE)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const letters = words.join("");
  if (letters.replace(/\p{Script=Latin}/gu, "").length > letters.length / 2) return false;
  const small = words.filter((word) => word.length > 1 && FUNCTION_WORDS.has(word));
  if (letters.length < LEAST_LETTERS || small.length >= 0.12 * words.length) return true;
  const english = francAll(words.join(" ")).find(([language]) => language === "eng");
  return (english?.[1] ?? 0) >= 0.75;
}
