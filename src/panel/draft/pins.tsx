import type { VNode } from "preact";
import { issueKey } from "../../core/draft/aggregate/issues";
import type { DraftRequest } from "../../core/draft/draft";
import { unique } from "../../core/draft/lists";
import { Button } from "../controls/button";
import type { RowView } from "../view";

export interface Pins {
  readonly request: DraftRequest;
  readonly onRequest: (request: DraftRequest) => void;
  /** Shows a draft of just these issues. */
  readonly onDraft: (keys: readonly string[]) => void;
}

/** More would be the table over again, and no summary. */
const MOST_ISSUES = 40;

export function DraftRows({ rows, pins }: { rows: readonly RowView[]; pins: Pins }): VNode {
  const keysOf = (): string[] =>
    unique(rows.filter(({ excluded }) => !excluded).map(({ finding }) => issueKey(finding)));
  const count = rows.length > 25 * MOST_ISSUES ? Infinity : keysOf().length;
  return (
    <span
      title={
        count > MOST_ISSUES
          ? `Narrow the rows to ${MOST_ISSUES} pairs or fewer first.`
          : "Draft from the rows that are shown."
      }
    >
      <Button disabled={count === 0 || count > MOST_ISSUES} onClick={() => pins.onDraft(keysOf())}>
        Draft These
      </Button>
    </span>
  );
}

export function PinRow({
  row,
  pins: { request, onRequest },
}: {
  row: RowView;
  pins: Pins;
}): VNode | null {
  const keys = [issueKey(row.finding)];
  return row.excluded ? null : (
    <Button onClick={() => onRequest(togglePins(request, keys))}>
      {isPinned(request, keys) ? "Unpin from" : "Pin to"} Draft
    </Button>
  );
}

export function isPinned({ pinned = [] }: DraftRequest, keys: readonly string[]): boolean {
  return keys.every((key) => pinned.includes(key));
}

export function togglePins(request: DraftRequest, keys: readonly string[]): DraftRequest {
  const others = (all: readonly string[] = []): string[] =>
    all.filter((key) => !keys.includes(key));
  const pinned = [...others(request.pinned), ...(isPinned(request, keys) ? [] : keys)];
  return { ...request, pinned, excluded: others(request.excluded) };
}
