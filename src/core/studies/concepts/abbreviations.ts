import { tidy } from "./key";

/** A bracket that opens with a short form, as in "(GTE)" or "[GTE; n = 20]". */
const DEFINITION = /(?<=\s)[([]([\p{L}\d][\p{L}\d\p{Pd}/ ]{1,11})(?:[)\]]|[,;:]\s)/gu;
const LOOK_BACK = 150;
/** No name opens with one of these, though it may have the right letter. */
const LINKING_WORD = /^(?:and|or|an?|the|of|with) /;

/**
 * The long form of each abbreviation that a text defines, after Schwartz and Hearst (2003).
 * Short forms are tidy and singular. The first definition of one holds.
 */
export function findAbbreviations(text: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const { index, 1: written = "" } of text.matchAll(DEFINITION)) {
    if (!isShortForm(written)) continue;
    const short = written.trim().replace(/(?<=\p{Lu})s$/u, "");
    const before = text.slice(Math.max(0, index - LOOK_BACK), index);
    const clause = before.split(/[.,;:]\s|\n/).at(-1) ?? "";
    const long = longForm(short, clause.replace(/\s[([][^()[\]]*[)\]]/g, "").trim());
    if (long && !found.has(tidy(short))) found.set(tidy(short), long);
  }
  return found;
}

/** Whether the words of `long` start with just the letters of `short`. */
export function spellsOut(short: string, long: string): boolean {
  const initials = long.match(/(?<![\p{L}\d])[\p{L}\d]/gu) ?? [];
  return initials.join("").toLowerCase() === lettersOf(short).join("");
}

function isShortForm(text: string): boolean {
  const isWord = /^\p{Lu}\p{Ll}{3,}\b/u.test(text);
  return /\p{Lu}/u.test(text) && !isWord && text.trim().split(" ").length <= 2;
}

function longForm(short: string, clause: string): string | undefined {
  const letters = lettersOf(short);
  const words = clause.split(/\s+/).slice(-Math.min(letters.length + 5, letters.length * 2));
  // Initials come first: matching from the right alone takes "tea extract" for "TTE".
  const byInitials = words
    .map((_, index) => words.slice(index).join(" "))
    .find((phrase) => spellsOut(short, phrase) && !LINKING_WORD.test(phrase));
  const matched = byInitials ?? byLetters(letters, words.join(" "));
  // "Vitamin D-binding protein (DBP)" leaves out a word that its letter needs.
  const long =
    matched &&
    (clause.toLowerCase().endsWith(`vitamin ${matched.toLowerCase()}`) &&
    /^\p{Lu}\d*\b/u.test(matched)
      ? `vitamin ${matched}`
      : matched);
  const isLonger = long && long.length > short.length && !long.split(/[ /]/).includes(short);
  return isLonger && !/[([]/.test(long) ? long : undefined;
}

/** The shortest end of the phrase that has the letters in order, the first opening a word. */
function byLetters(letters: readonly string[], phrase: string): string | undefined {
  const lower = phrase.toLowerCase();
  const opensName = (start: number): boolean =>
    !/[\p{L}\d]/u.test(lower.charAt(start - 1)) && !LINKING_WORD.test(phrase.slice(start));
  let at = lower.length;
  for (const [index, letter] of [...letters.entries()].reverse()) {
    do at = at > 0 ? lower.lastIndexOf(letter, at - 1) : -1;
    while (at >= 0 && index === 0 && !opensName(at));
    if (at < 0) return undefined;
  }
  return phrase.slice(phrase.lastIndexOf(" ", at) + 1);
}

function lettersOf(short: string): string[] {
  return short.toLowerCase().match(/[\p{L}\d]/gu) ?? [];
}
