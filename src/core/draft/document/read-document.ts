import { findClaims, type Markup } from "../../text/claims";
import { contains, whole, within, type Span } from "../../text/span";
import { CITATION } from "../realize/grammar";
import { readBack } from "../realize/read-back";
import type { Statement, Wording } from "../realize/wording";
import { labelsIn } from "./citations";
import { findReferences } from "./references";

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
const EMPHASIS = /(?<!\\)[*_]/g;
const CITED_SENTENCE = new RegExp(
  `(?:(?!${NEW_BLOCK.source})[^[]){1,700}${CITATION}[^[.]{0,80}\\.`,
  "y",
);
/** What may follow a full stop and still belong to its sentence. */
const TRAILING = new RegExp(`[*_]*(?:[ \\t]*${CITATION}\\.?)*`, "y");

/** A summary's paragraphs, without its headings and references. `names` are those that its studies use. */
export function readDocument(text: string, markup: Markup, names: readonly string[]): Block[] {
  const document = whole(text);
  const references = findReferences(text);
  const blocks: Written[][] = [];
  let done = 0;
  for (const claim of findClaims(text, markup)) {
    if (references.some((entry) => contains(entry, { start: claim.start, end: claim.start + 1 })))
      continue;
    // A name such as "L. casei" can mislead the splitting of sentences, so a draft's own are found by their citations.
    while (
      /\p{L}/u.test(within(claim, { start: Math.max(done, claim.start), end: claim.end }).text)
    ) {
      const start = done <= claim.start ? claim.start : done + text.slice(done).search(/\S/);
      const isNew = blocks.length === 0 || NEW_BLOCK.test(text.slice(done, start));
      if (isNew) blocks.push([]);
      const own = matchAt(CITED_SENTENCE, text, start);
      const plain = own.replace(EMPHASIS, "");
      // Another study may have a name, such as "reduced pain", that runs across two parts of this sentence.
      const wording = readBack(plain, names) ?? readBack(plain);
      done = wording ? start + own.length : claim.end + matchAt(TRAILING, text, claim.end).length;
      const span = within(document, { start, end: done });
      const block = blocks.at(-1) ?? [];
      const statement = resolved(wording?.statement, block.at(-1)?.statement);
      block.push({
        ...span,
        labels: labelsIn(span.text),
        wording,
        statement,
        claim: wording
          ? { ...span, text: own.replace(EMPHASIS, " ") }
          : within(claim, { start, end: claim.end }),
      });
    }
  }
  return blocks;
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
