import { overlaps, type Range } from "../../src/core/text/span";
import { mean, share, type Figures } from "./bootstrap";
import type { Row } from "./rows";

/** What any detector gives: the checker, or the baseline. */
export interface Detected extends Row {
  readonly result: { readonly risk: number; readonly findings: readonly Range[] };
}

/** A summary is flagged if it has any finding. */
export function detection(rows: readonly Detected[]): Figures {
  const decisions = rows.map(({ faithful, result }) => ({
    isWrong: !faithful,
    isFlagged: result.findings.length > 0,
  }));
  return { auc: auc(rows), ...confusion(decisions) };
}

/** Each of a summary's entities: is it underlined exactly when the source does not support it? */
export function entityDetection(rows: readonly Detected[]): Figures {
  return confusion(
    rows.flatMap(({ entities, result }) =>
      entities.map((entity) => ({
        isWrong: entity.kind !== "Non-hallucinated",
        isFlagged: result.findings.some((finding) => overlaps(finding, entity)),
      })),
    ),
  );
}

/** F1 over the characters that are underlined, and those that people marked. */
export function spanDetection(rows: readonly Detected[]): Figures {
  let [both, either] = [0, 0];
  for (const { spans, result } of rows) {
    const [marked, underlined] = [charactersOf(spans), charactersOf(result.findings)];
    both += [...marked].filter((at) => underlined.has(at)).length;
    either += marked.size + underlined.size;
  }
  return { "span f1": (200 * both) / (either || 1) };
}

/** How often an edited summary is riskier than the faithful one that it was made from. */
export function pairRanking(rows: readonly Detected[]): Figures {
  const risks = new Map(rows.map(({ id, result }) => [id, result.risk]));
  const ranks = rows.flatMap(({ pair, result }) => {
    const original = risks.get(pair ?? "");
    return original === undefined ? [] : [rank(result.risk, original)];
  });
  return { "pair ranking": mean(ranks) };
}

function auc(rows: readonly Detected[]): number {
  const risks = (faithful: boolean): number[] =>
    rows.flatMap((row) => (row.faithful === faithful ? [row.result.risk] : []));
  const sound = risks(true);
  return mean(risks(false).map((bad) => mean(sound.map((good) => rank(bad, good)))));
}

function rank(worse: number, better: number): number {
  return 50 + 50 * Math.sign(worse - better);
}

function confusion(decisions: readonly { isWrong: boolean; isFlagged: boolean }[]): Figures {
  const flaggedAmong = (wrong: boolean): number =>
    share(
      decisions.filter(({ isWrong }) => isWrong === wrong),
      ({ isFlagged }) => isFlagged,
    );
  const [recall, falseAlarms] = [flaggedAmong(true), flaggedAmong(false)];
  const precision = share(
    decisions.filter(({ isFlagged }) => isFlagged),
    ({ isWrong }) => isWrong,
  );
  return {
    bacc: (recall + 100 - falseAlarms) / 2,
    precision,
    recall,
    f1: (2 * precision * recall) / (precision + recall || 1),
    "false alarms": falseAlarms,
  };
}

function charactersOf(ranges: readonly Range[]): Set<number> {
  return new Set(
    ranges.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
}
