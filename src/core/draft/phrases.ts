/** Small pieces of English and Markdown. */
import { SMALL_NUMBERS } from "../text/lexicon";
import { NOT_PLURAL } from "./lexicon";

const SPELLED = [...SMALL_NUMBERS.keys()].slice(0, 11);

export function listed(items: readonly string[], word = "and"): string {
  return items.length < 3
    ? items.join(` ${word} `)
    : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1) ?? ""}`;
}

export function spelled(count: number): string {
  return SPELLED[count] ?? String(count);
}

/** "one study", "two studies". */
export function counted(count: number, noun: string): string {
  return `${spelled(count)} ${count === 1 ? noun : plural(noun)}`;
}

export function plural(noun: string): string {
  return noun.replace(/y$/, "ie") + "s";
}

export function isPlural(phrase: string): boolean {
  const [head = ""] = phrase.split(/ (?:of|with|in|from|for|containing|rich in) | \(/);
  if (/^an? /.test(head)) return false;
  return head.includes(" and ") || (/[\p{L}]s$/u.test(head) && !NOT_PLURAL.test(head));
}

export function withArticle(noun: string): string {
  const startsWithVowel = /^(?:[aeio]|u(?!ni|s)|[AEIO]|[FHLMNRSX](?:[A-Z]{1,2}\b|-))/.test(noun);
  return `${startsWithVowel ? "an" : "a"} ${noun}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A study's words as Markdown that shows just those words, and holds no citation. */
export function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Co}]+/gu, " ")
    .trim()
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .replace(/[\\`*_<>~$@|]|&(?=#?\w+;)/g, "\\$&");
}

export function unescaped(markdown: string): string {
  return markdown.replace(/\\([^\w\s]|_)/g, "$1");
}
