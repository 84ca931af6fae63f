import { findClaims, type Markup } from "../../text/claims";
import { spaces } from "../../text/claims/blank";
import { edited, whole, within, type Span } from "../../text/span";
import { CITATION } from "../realize/grammar";
import { readBack } from "../realize/read-back";
import type { Statement, Wording } from "../realize/wording";
import { labelsIn } from "./citations";
import { lineBefore, lineEndAfter } from "./lines";
import { findReferences } from "./reference-list";

/** A sentence of a summary, with its markup and its citations. */
export interface Written extends Span {
  readonly labels: readonly string[];
  /** What it says, if it is worded as a draft's sentences are. */
  readonly wording?: Wording;
  /** The same, with what it leaves to the sentence before written out. */
  readonly statement?: Required<Statement>;
  /** The checker's view of it, with markup blanked. */
  readonly claim: Span;
}

/** The sentences of one paragraph or list item. */
export type Block = readonly Written[];

const NEW_BLOCK = /\n[ \t>]*(?:\r?\n|[#|]|(?:[-*+]|\d+[.)])\s)/;
const UNDERLINE = /\r?\n(?:=+|-{2,})[ \t]*$/my;
const EMPHASIS = /(?<!\\)[*_]/g;
const CITED_SENTENCE = new RegExp(
  `(?:(?!${NEW_BLOCK.source})[^[]){1,700}${CITATION}[^[.]{0,80}\\.`,
  "y",
);
/** What may follow a full stop and still belong to its sentence. */
const TRAILING = new RegExp(`[*_]*(?:[ \\t]*(?:\\r?\\n[ \\t]*)?${CITATION}\\.?)*`, "y");

/** A summary's paragraphs and headings, without its references. `names` are those that its studies use. */
export function readDocument(summary: string, markup: Markup, names: readonly string[]): Block[] {
  const text = withoutReferences(summary);
  const blocks: Written[][] = [];
  let done = 0;
  for (const claim of findClaims(text, markup)) {
    // A name such as "L. casei" can mislead the splitting of sentences, so a draft's own are found by their citations.
    while (
      /\p{L}/u.test(within(claim, { start: Math.max(done, claim.start), end: claim.end }).text)
    ) {
      const next = done + text.slice(done).search(/\S/);
      const start = done <= claim.start ? claim.start : next;
      const gap = text.slice(done, start);
      const isNew =
        blocks.length === 0 || NEW_BLOCK.test(gap) || (gap.includes("\n") && isHeading(text, done));
      if (isNew) blocks.push([]);
      const block = blocks.at(-1) ?? [];
      // A line that is wrapped after "The evidence is mixed:" passes for a label, and is no claim.
      const sentence =
        (!isNew && next < start ? draftedAt(text, next, names) : undefined) ??
        draftedAt(text, start, names) ??
        personalAt(text, within(claim, { start, end: claim.end }));
      const statement = resolved(sentence.wording?.statement, block.at(-1)?.statement);
      block.push({ ...sentence, labels: labelsIn(sentence.text), statement });
      done = sentence.end;
    }
  }
  return blocks;
}

/** Whether the line at an offset is a Markdown heading. */
export function isHeading(text: string, offset: number): boolean {
  return (
    lineBefore(text, offset).startsWith("#") ||
    matchAt(UNDERLINE, text, lineEndAfter(text, offset)) !== ""
  );
}

/** The outcomes in a phrase such as "weight and the risk of head and neck cancer". */
export function outcomesIn(phrase: string, known: readonly string[]): string[] {
  const outcomes: string[] = [];
  let rest = phrase;
  while (rest) {
    rest = rest.replace(/^the /i, "");
    const bare = rest.replace(/^risk of /i, "");
    const opening = (text: string): string | undefined =>
      known
        .filter(
          (name) =>
            text.toLowerCase().startsWith(name.toLowerCase()) &&
            /^(?: levels)?(?:$|, | and | or )/.test(text.slice(name.length)),
        )
        .sort((a, b) => b.length - a.length)[0];
    const withRisk = opening(rest);
    const name = withRisk ?? opening(bare) ?? bare.split(/, | and | or /)[0] ?? bare;
    outcomes.push(name);
    rest = (withRisk ? rest : bare)
      .slice(name.length)
      .replace(/^(?: levels)?(?:,? (?:and|or) |, )?/, "");
  }
  return outcomes;
}

function withoutReferences(text: string): string {
  const blanks = findReferences(text).map(({ start, end }) => ({
    start,
    end,
    text: spaces(text.slice(start, end)),
  }));
  return edited(whole(text), blanks).text;
}

function draftedAt(
  text: string,
  start: number,
  names: readonly string[],
): Omit<Written, "labels"> | undefined {
  const own = matchAt(CITED_SENTENCE, text, start);
  const plain = own.replace(EMPHASIS, "");
  // Another study may have a name, such as "reduced pain", that runs across two parts of this sentence.
  const wording = readBack(plain, names) ?? readBack(plain);
  const span = { start, end: start + own.length, text: own };
  return wording && { ...span, wording, claim: { ...span, text: own.replace(EMPHASIS, " ") } };
}

function personalAt(text: string, claim: Span): Omit<Written, "labels"> {
  const end = claim.end + matchAt(TRAILING, text, claim.end).length;
  return { ...within(whole(text), { start: claim.start, end }), claim };
}

function resolved(
  statement?: Statement,
  before?: Required<Statement>,
): Required<Statement> | undefined {
  const { exposure = "", outcome } = statement?.pair ?? before?.pair ?? {};
  const named = exposure || before?.pair.exposure;
  const pair = named && outcome ? { exposure: named, outcome } : undefined;
  const result = statement?.result === "alike" ? before?.result : statement?.result;
  return statement && pair && result ? { ...statement, pair, result } : undefined;
}

function matchAt(sticky: RegExp, text: string, at: number): string {
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0] ?? "";
}
