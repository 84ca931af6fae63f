import { edited, overlaps, type Span } from "../text/span";
import { findCandidates, type Candidate } from "./candidates";
import { judge, judgeWithout, type Context, type Judgement } from "./judge";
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
    let found = await rank(shortlists[at] ?? [], others, judgement, context);
    if (target?.type && !found.length) {
      // The wrong name or value may have drawn the search away from the right one.
      const wider = await judgeWithout(target, judgement, context);
      const isNew = ({ edit }: Candidate): boolean =>
        !shortlists[at]?.some((tried) => tried.edit.text === edit.text);
      found = await rank(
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
  candidates: readonly Candidate[],
  others: readonly Span[],
  original: Judgement,
  context: Context,
): Promise<Replacement[]> {
  const { offer, prefer, flag } = context.reader.thresholds;
  const scored: (Candidate & { confidence: number; score: number })[] = [];
  for (const candidate of candidates) {
    const { edit } = candidate;
    const edits = others.filter((other) => !overlaps(other, edit));
    const { pair, doubts, score } = await judge(
      edited(original.pair.sentence, [edit, ...edits]),
      context,
    );
    const shift = edits.reduce(
      (sum, other) =>
        sum + (other.start < edit.start ? other.text.length - (other.end - other.start) : 0),
      0,
    );
    const placed = { start: edit.start + shift, end: edit.start + shift + edit.text.length };
    const doubt = Math.max(
      0,
      ...doubts.filter((_, at) => overlaps(placed, pair.claim[at] ?? placed)),
    );
    const confidence = Math.sqrt(Math.min(1, candidate.pointed)) * (1 - (doubt + score) / 2);
    if (confidence >= offer && (score < original.score || doubt < 0.2))
      scored.push({ ...candidate, confidence, score });
  }
  return scored
    .sort((a, b) => b.confidence - a.confidence)
    .map(({ score, ...candidate }, at) => ({
      ...candidate,
      preferred: at === 0 && score < flag && candidate.confidence * original.score >= prefer,
    }));
}
