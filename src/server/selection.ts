import type { Range, Span } from "../core/text/span";

/** Where a selection is after an edit. It takes in what is typed at either end of it. */
export function followed(selection: Range, edit: Span): Range {
  const { start, end } = selection;
  const growth = edit.text.length - (edit.end - edit.start);
  if (edit.start < start && edit.end <= start) return { start: start + growth, end: end + growth };
  if (edit.start >= end && edit.end > end) return selection;
  return { start: Math.min(start, edit.start), end: Math.max(end, edit.end) + growth };
}
