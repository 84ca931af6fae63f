import { pairWithEvidence, type Pair } from "../../src/core/check/pair";
import { SourceIndex } from "../../src/core/check/source-index";
import { splitSentences } from "../../src/core/text/sentences";
import { contains, overlaps, whole, type Span } from "../../src/core/text/span";
import { isContent, splitWords } from "../../src/core/text/words";
import type { Random } from "../random";
import { entitiesIn, type Fault, type Labelled, type Verdict } from "./example";
import type { MarkedSpan, Row } from "./row";

/** Examples from a row that has labels. A group that holds a right and a wrong wording is also ranked. */
export function labelledGroups(row: Row, random: Random): Labelled[][] {
  const index = new SourceIndex([{ name: row.id, text: row.source }]);
  const sourceEntities = entitiesIn(row, "source");
  const label = (
    sentence: Span,
    field: "summary" | "corrected",
    judge: (pair: Pair) => Judgement,
  ): Labelled => {
    const pair = pairWithEvidence(sentence, index);
    const claimEntities = /\p{Lu}/u.test(sentence.text) ? entitiesIn(row, field) : undefined;
    return { pair, ...judge(pair), claimEntities, sourceEntities };
  };

  if (row.set === "train/lfqa" || row.set === "train/storysumm") {
    const disputed = [
      ...(row.other_spans ?? []),
      ...(row.spans ?? []).filter((s) => s.kind === "partially"),
    ];
    const clear = splitSentences(row.summary).filter(
      (s) => !disputed.some((span) => overlaps(span, s)),
    );
    const isWrong = (sentence: Span): boolean =>
      !!row.spans?.some((span) => overlaps(span, sentence));
    const [wrong, right] = [clear.filter(isWrong), clear.filter((s) => !isWrong(s))];
    return [
      ...random
        .shuffled(wrong)
        .slice(0, 2)
        .map((s) => [label(s, "summary", (pair) => wrongSomewhere(pair, index))]),
      ...random
        .shuffled(right)
        .slice(0, 1)
        .map((s) => [label(s, "summary", () => SUPPORTED)]),
    ];
  }
  // XEnt's labels cover only the entities, so its "faithful" says too little.
  if (row.set === "train/xent" && row.faithful) return [];
  const original = label(whole(row.summary), "summary", () =>
    row.faithful ? SUPPORTED : wrongAsMarked(row),
  );
  return [
    row.corrected
      ? [original, label(whole(row.corrected), "corrected", () => SUPPORTED)]
      : [original],
  ];
}

/** Folds each minimal edit and the row that it edits into one row, with the differing words marked. */
export function joinMinimalPairs(rows: readonly Row[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const edits = rows.filter((row) => row.pair && !row.faithful);
  const joined = edits.map((row): Row => {
    const right = byId.get(row.pair ?? "");
    if (!right) return row;
    const kept = new Set(splitWords(whole(right.summary)).map((word) => word.stem));
    const spans = splitWords(whole(row.summary))
      .filter((word) => isContent(word) && !kept.has(word.stem))
      .map(({ start, end }) => ({ start, end, kind: "difference" }));
    return {
      ...row,
      spans,
      corrected: right.summary,
      tags: { ...row.tags, corrected: right.tags?.summary },
    };
  });
  const used = new Set(edits.flatMap((row) => [row.id, row.pair]));
  return [...rows.filter((row) => !used.has(row.id)), ...joined];
}

type Judgement = Pick<Labelled, "verdict" | "faults" | "restIsSound">;

const SUPPORTED: Judgement = { verdict: "supported", faults: [], restIsSound: true };

function wrongAsMarked(row: Row): Judgement {
  const spans = (row.spans ?? []).filter((span) => span.start < span.end);
  const verdicts = new Set(spans.map(verdictOf));
  const [only = row.label === "REFUTES" ? "contradicted" : "unsupported"] = verdicts;
  const faults = spans.map((span): Fault => {
    const right = verdictOf(span) === "silent" ? "" : span.replacement;
    return {
      start: span.start,
      end: span.end,
      right: span.replacement?.length ? span.replacement : right,
    };
  });
  const isMarkedInFull = spans.length > 0 && row.set !== "train/xent";
  const isBlanket = spans.some(
    (span) => contains(span, whole(row.summary.trim())) && row.set !== "written",
  );
  return {
    verdict: verdicts.size > 1 ? "unsupported" : only,
    faults: isBlanket ? [] : faults,
    restIsSound: isMarkedInFull && !isBlanket,
  };
}

function verdictOf({ kind }: MarkedSpan): Verdict {
  if (kind === "difference" || kind === "intrinsic+extrinsic") return "unsupported";
  return /^intrinsic/i.test(kind) ? "contradicted" : "silent";
}

/** In a sentence marked as a whole, the words that the source lacks are taken as the fault. */
function wrongSomewhere(pair: Pair, index: SourceIndex): Judgement {
  const faults = pair.claim.filter((word) => isContent(word) && !index.holding(word.stem).length);
  return { verdict: "unsupported", faults, restIsSound: false };
}
