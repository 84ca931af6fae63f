/** UTF-16 offsets into a text as the user has it, end-exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Span extends Range {
  readonly text: string;
}

export function whole(text: string): Span {
  return { start: 0, end: text.length, text };
}

/** The part of `outer` that a range covers. Both count from the start of the same document. */
export function within(outer: Span, { start, end }: Range): Span {
  return { start, end, text: outer.text.slice(start - outer.start, end - outer.start) };
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** A test for overlap with any of many ranges, which takes no longer for their number. */
export function overlapsAny(ranges: readonly Range[], length: number): (range: Range) => boolean {
  const covered = new Uint8Array(length);
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The smallest range that holds all of `ranges`. */
export function cover(ranges: readonly Range[]): Range {
  return {
    start: Math.min(...ranges.map((range) => range.start)),
    end: Math.max(...ranges.map((range) => range.end)),
  };
}

export function byPosition(a: Range, b: Range): number {
  return a.start - b.start || a.end - b.end;
}

/** The matches of a global pattern, as spans of the document that `outer` is part of. */
export function matches(outer: Span, pattern: RegExp): Span[] {
  return Array.from(outer.text.matchAll(pattern), ({ index, 0: text }) => ({
    start: outer.start + index,
    end: outer.start + index + text.length,
    text,
  }));
}

/** `outer` after each edit's range is replaced by its text. The edits must not overlap. */
export function edited(outer: Span, edits: readonly Span[]): Span {
  let text = "";
  let start = outer.start;
  for (const edit of edits.toSorted(byPosition)) {
    text += within(outer, { start, end: edit.start }).text + edit.text;
    start = edit.end;
  }
  text += within(outer, { start, end: outer.end }).text;
  return { start: outer.start, end: outer.start + text.length, text };
}
