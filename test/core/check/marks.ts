import type { Span } from "../../../src/core/text/span";

/** A text without its `[[marks]]`, and where they were. */
export function unmark(marked: string) {
  const spans: Span[] = [];
  const text = marked.replace(/\[\[(.*?)\]\]/g, (_, inner: string, at: number) => {
    const start = at - 4 * spans.length;
    spans.push({ start, end: start + inner.length, text: inner });
    return inner;
  });
  return { text, spans };
}
