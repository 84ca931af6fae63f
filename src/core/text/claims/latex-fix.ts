import { cover, matches, overlaps, within, type Range, type Span } from "../span";
import { escapeLatex, SPELLED } from "./latex-spelling";

const UNIT = new RegExp(String.raw`(?:${SPELLED.source})|\\[a-zA-Z@]+|\\[^]|[^]`, "gu");
const WORD = /[\p{L}\p{N}]+(?:[.,]\d+)*|\S/gu;
/** How far before its claim the first character's spelling may start. */
const LONGEST_SPELLING = 16;

/**
 * A fix to a claim, as an edit that leaves its LaTeX valid. Only the words that differ are
 * rewritten, with their signs escaped, and commands, braces and comments among them stay.
 */
export function latexFix<T extends Span>(fix: T, claim: Span, document: Span): T {
  const change = narrowed(fix, claim);
  const units = matches(
    within(document, {
      start: Math.max(document.start, claim.start - LONGEST_SPELLING),
      end: Math.min(document.end, claim.end + LONGEST_SPELLING),
    }),
    UNIT,
  ).filter((unit) => overlaps(unit, change));
  const shown = (range: Range): string =>
    within(claim, { start: Math.max(claim.start, range.start), end: range.end }).text.trim();
  const range = cover([change, ...units]);
  const words =
    shown({ start: range.start, end: change.start }) +
    change.text +
    shown({ start: change.end, end: range.end });
  const markup = units
    .map((unit) => (shown(unit) ? "\0" : unit.text))
    .join("")
    .split("\0")
    .filter((piece) => !/^(?:[\s~]|\\[,; ])*$/.test(piece))
    .map((piece) => (piece.includes("%") ? piece : piece.trimEnd()))
    .join("");
  const { start, end } = cover([fix, range]);
  const before = within(document, { start, end: range.start }).text;
  const after = within(document, { start: range.end, end }).text;
  // Straight after a command's name, a letter would become part of it.
  const apart = (left: string, right: string): string =>
    /\\[a-zA-Z]+$/.test(left) && /^[a-zA-Z]/.test(right) ? "{}" : "";
  const rest = within(document, { start: range.end, end: range.end + 1 }).text;
  const middle = escapeLatex(words) + markup;
  return {
    ...fix,
    start,
    end,
    text: before + apart(before, middle) + middle + apart(middle, rest) + after,
  };
}

/** The fix without the words at either end that it leaves as they are. At least one word changes on each side. */
function narrowed(fix: Span, claim: Span): Span {
  const old = matches(within(claim, fix), WORD);
  const fresh = matches({ ...fix, start: 0 }, WORD);
  const most = Math.min(old.length, fresh.length) - 1;
  let head = 0;
  while (head < most && old[head]?.text === fresh[head]?.text) head++;
  let tail = 0;
  while (head + tail < most && old.at(-1 - tail)?.text === fresh.at(-1 - tail)?.text) tail++;
  return {
    start: (head ? old[head]?.start : undefined) ?? fix.start,
    end: (tail ? old.at(-1 - tail)?.end : undefined) ?? fix.end,
    text: fix.text.slice(
      head ? fresh[head]?.start : 0,
      tail ? fresh.at(-1 - tail)?.end : undefined,
    ),
  };
}
