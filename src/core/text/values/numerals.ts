import { SCALES, SMALL_NUMBERS } from "../lexicon";

export interface Numeral {
  readonly amount: number;
  /** The last place that it states. */
  readonly step: number;
  /** The index of the word after it. */
  readonly next: number;
}

/** Reads the number that starts at a word, in digits or spelled out. `words` are in lower case. */
export function readNumeral(words: readonly string[], at: number): Numeral | undefined {
  const word = words[at] ?? "";
  return /^\d/.test(word) ? readDigits(word.replaceAll(" ", ""), at + 1) : readSpelled(words, at);
}

/** A comma before three digits groups thousands; any other is a decimal comma. */
function readDigits(word: string, next: number): Numeral | undefined {
  const groupedByPoints = /^[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|(?:\.\d{3})+,\d+)$/.test(word);
  const ungrouped = word.replace(groupedByPoints ? /\./g : /(?<!^0),(?=\d{3}\b|\d\d,\d)/g, "");
  const plain = ungrouped.replace(",", ".");
  const amount = Number(plain);
  return isNaN(amount)
    ? undefined
    : { amount, step: 10 ** -(plain.split(".")[1]?.length ?? 0), next };
}

/** "twenty-one", "a hundred and five", "two thousand three hundred". */
function readSpelled(words: readonly string[], at: number): Numeral | undefined {
  const head =
    readBelowHundred(words, at) ?? (isArticle(words[at]) ? { amount: 1, next: at + 1 } : undefined);
  if (!head) return undefined;
  const scale =
    (words[head.next]?.length ?? 0) > 3 ? SCALES.get(words[head.next] ?? "") : undefined;
  if (!scale) return isArticle(words[at]) ? undefined : { ...head, step: 1 };
  const rest = readSpelled(words, head.next + (words[head.next + 1] === "and" ? 2 : 1));
  return rest && rest.amount < scale
    ? { ...rest, amount: head.amount * scale + rest.amount }
    : { amount: head.amount * scale, step: scale, next: head.next + 1 };
}

function readBelowHundred(words: readonly string[], at: number): Omit<Numeral, "step"> | undefined {
  const tens = SMALL_NUMBERS.get(words[at] ?? "");
  if (tens === undefined) return undefined;
  const onesAt = at + (words[at + 1] === "-" ? 2 : 1);
  const ones = SMALL_NUMBERS.get(words[onesAt] ?? "") ?? 10;
  return tens >= 20 && ones < 10
    ? { amount: tens + ones, next: onesAt + 1 }
    : { amount: tens, next: at + 1 };
}

function isArticle(word: string | undefined): boolean {
  return word === "a" || word === "an";
}
