import { edited, overlaps, within, type Span } from "../text/span";
import { findCandidates, type Candidate } from "./candidates";
import { judge, judgeWithout, type Context, type Judgement } from "./judge";
import { isSafe } from "./safe-fix";
import type { Suspect, Target } from "./suspects";

/** A candidate that the reader finds better supported than what the writer has. */
export interface Replacement extends Candidate {
  readonly confidence: number;
  readonly preferred: boolean;
}

/** Each costs a pass of the reader. */
const SHORTLIST = 3;
const LEAST_POINTED = 0.02;

/**
 * For each suspect, its replacements, best first. As in Chen et al., each candidate is written into
 * the sentence, which is then scored against the original.
 */
export async function findReplacements(
  suspects: readonly Suspect[],
  judgement: Judgement,
  context: Context,
): Promise<Replacement[][]> {
  const shortlists = suspects.map(({ target }) =>
    target ? shortlist(target, judgement, context) : [],
  );
  const replacements: Replacement[][] = [];
  for (const [at, { target }] of suspects.entries()) {
    // A sentence with two errors reads as right only once both are mended.
    const others = shortlists.flatMap(([best], other) =>
      other !== at && best && best.pointed > 0.5 ? [best.edit] : [],
    );
    let found = target ? await rank(target, shortlists[at] ?? [], others, judgement, context) : [];
    if (target?.type && !found.length && judgement.score >= context.reader.thresholds.flag) {
      // The wrong name or value may have drawn the search away from the right one.
      const wider = await judgeWithout(target, judgement, context);
      const isNew = ({ edit }: Candidate): boolean =>
        !shortlists[at]?.some((tried) => tried.edit.text === edit.text);
      found = await rank(
        target,
        shortlist(target, wider, context).filter(isNew),
        others,
        judgement,
        context,
      );
    }
    replacements.push(found);
  }
  return replacements;
}

function shortlist(target: Target, judgement: Judgement, { index }: Context): Candidate[] {
  const least = target.type ? LEAST_POINTED : 0.3;
  return findCandidates(target, judgement, index)
    .filter(({ pointed }) => pointed >= least)
    .slice(0, SHORTLIST);
}

async function rank(
  target: Target,
  candidates: readonly Candidate[],
  others: readonly Span[],
  original: Judgement,
  context: Context,
): Promise<Replacement[]> {
  const { offer, prefer, mended } = context.reader.thresholds;
  const scored: (Candidate & { confidence: number; score: number })[] = [];
  for (const candidate of candidates) {
    const { score, doubt } = await rewritten(
      original.pair.sentence,
      candidate.edit,
      others,
      context,
    );
    const confidence = Math.sqrt(Math.min(1, candidate.pointed)) * (1 - (doubt + score) / 2);
    // Another error may keep the sentence's score high, so a trusted candidate is enough.
    const isBetter = score < original.score || doubt < mended / 2;
    if (confidence >= offer && isBetter) scored.push({ ...candidate, confidence, score });
  }
  return scored
    .sort((a, b) => b.confidence - a.confidence)
    .map(({ score, ...candidate }, at) => {
      const isSure = at === 0 && score < mended && candidate.confidence * original.score >= prefer;
      return {
        ...candidate,
        preferred: isSure && isSafe(target, candidate, original, context.index),
      };
    });
}

/** The score of the sentence after `edit` and `others`, and the worst doubt among the words that `edit` put in. */
async function rewritten(
  sentence: Span,
  edit: Span,
  others: readonly Span[],
  context: Context,
): Promise<{ score: number; doubt: number }> {
  const edits = others.filter((other) => !overlaps(other, edit));
  const { pair, doubts, score } = await judge(edited(sentence, [edit, ...edits]), context);
  const earlier = edits.filter((other) => other.start < edit.start);
  const start = edited(within(sentence, { start: sentence.start, end: edit.start }), earlier).end;
  const placed = { start, end: start + edit.text.length };
  return {
    score,
    doubt: Math.max(
      0,
      ...pair.claim.map((word, at) => (overlaps(placed, word) ? (doubts[at] ?? 0) : 0)),
    ),
  };
}
