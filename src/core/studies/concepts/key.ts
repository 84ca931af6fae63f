import { fold } from "../../text/words";
import { AMERICAN_SPELLING, GREEK, SHORTER_FORMS } from "./lexicon";

/** A run of letters, a number, or a sign that tells concepts apart ("CD4+"). */
export const TOKEN = /[\p{L}\p{M}]+|\d+|\+/gu;

const GREEK_LETTER = new RegExp(`[${Object.keys(GREEK).join("")}]`, "g");

/** The same for phrases that differ only in case, plurals, hyphens, Greek letters or British spelling. */
export function conceptKey(phrase: string): string {
  return joinKeys(wordKeys(phrase));
}

export function wordKeys(phrase: string): string[] {
  return (tidy(phrase).match(TOKEN) ?? []).map(wordKey);
}

/** With a space on each side of every word, so that `includes` finds only whole words. */
export function spacedKeys(phrase: string): string {
  return ` ${wordKeys(phrase).join(" ")} `;
}

/** Without spaces, so that "flax seed" meets "flaxseed". Numbers stay apart: "1,25" is not "125". */
export function joinKeys(keys: readonly string[]): string {
  return keys.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
}

export function wordKey(word: string): string {
  const spelled = american(fold(word));
  return /^\p{Lu}{2,5}$/u.test(word) ? spelled : singular(spelled);
}

/** The phrase with plain hyphens, spaces and digits, and Greek letters spelled out. */
export function tidy(phrase: string): string {
  const plain = phrase
    .replace(/[®™\p{Cf}]|<\/?(?:[ib]|em|su[bp])>/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(GREEK_LETTER, (letter) => `-${GREEK[letter] ?? letter}-`)
    .replace(/\s+/g, " ")
    .replace(/-+/g, "-")
    .replace(/(?<=^|[ (/])-|-(?=$|[ )/])/g, "");
  return SHORTER_FORMS.reduce((text, [long, short]) => text.replace(long, short), plain).trim();
}

export function american(word: string): string {
  return AMERICAN_SPELLING.reduce((text, [british, us]) => text.replace(british, us), word);
}

function singular(word: string): string {
  if (word.length < 4 || /(?:ss|us|is)$/.test(word)) return word.replace(/(?<=^\w{3,})ie$/, "y");
  // "Calorie" and "calories" both become "calory": a key need not be a word.
  return word
    .replace(/(?<=\w{2})ies?$/, "y")
    .replace(/(?<=ss|x|sh|[^a]ch|[eo]ach|ato|ngo)es$|s$/, "");
}
