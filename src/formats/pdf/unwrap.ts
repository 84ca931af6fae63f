/** Adds a line to the text before it. */
export type Joiner = (text: string, line: string) => string;

const SPLIT_WORD = /(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu;
/** Halves that seldom stand alone in a text, but take a hyphen. */
const HYPHENATED_HEAD = /^(?:well|self|non|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
/** So many splits, with hardly a known word among them, show that a document breaks lines only at real hyphens. */
const ENOUGH_SPLITS = 12;
const SUFFIX =
  /^(?:ings?|ed|ers?|est|ly|ally|ments?|ness|less|ful|able|hood|ship|ations?|ions?|ity|ance|age|ive|ous|al|ized?|ised?)$/;

/** Joins lines, and words that a line's end splits. How the document spells elsewhere decides whether the hyphen stays. */
export function lineJoiner(document: string): Joiner {
  const unsplit = document.replace(SPLIT_WORD, " ").toLowerCase();
  const words = new Set(unsplit.match(/\p{L}+/gu));
  const compounds = new Set(
    Array.from(unsplit.matchAll(/(?<!\p{L})(?=(\p{L}+-\p{L}+))/gu), ([, compound]) => compound),
  );
  const splits = Array.from(document.toLowerCase().matchAll(SPLIT_WORD));
  const broken = splits.filter(([, head = "", tail = ""]) => words.has(head + tail)).length;
  const breaksWords = broken > splits.length / 10;
  const isCompound = (head: string, tail: string): boolean => {
    if (compounds.has(`${head}-${tail}`)) return true;
    if (words.has(head + tail) || SUFFIX.test(tail)) return false;
    if (HYPHENATED_HEAD.test(head) || (!breaksWords && splits.length >= ENOUGH_SPLITS)) return true;
    const [isHead, isTail] = [words.has(head), words.has(tail)];
    if (isHead && (isTail || (head.length > 5 && tail.length > 5))) return true;
    return !breaksWords && ((isHead && head.length > 3) || (isTail && tail.length > 4));
  };
  return (text, line) => {
    const end = text.slice(-40);
    if (!text || /\S[/–—]$/.test(end)) return text + line;
    const isSuspended = /^(?:and|or)\b/.test(line);
    if (!/\S-$/.test(end) || isSuspended) return `${text} ${line}`;
    const head = /(?<![\p{L}\d])\p{L}*\p{Ll}(?=-$)/u.exec(end)?.[0].toLowerCase();
    const tail = /^\p{Ll}+/u.exec(line)?.[0];
    const isChained = !!head && words.has(head) && end.at(-head.length - 2) === "-";
    return head && tail && !isChained && !isCompound(head, tail)
      ? text.slice(0, -1) + line
      : text + line;
  };
}
