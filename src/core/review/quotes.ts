import type { Passage, Source } from "../check/result";
import { matches, whole } from "../text/span";
import { oneLine } from "./labels";

export interface QuotedSource extends Source {
  /** Its text is not the file's own, so a line number would mean nothing to a reader. */
  readonly extracted?: boolean;
}

/** A passage as it is shown, with its `text` on one line. */
export interface Quote extends Passage {
  readonly file: string;
  /** "page 3" or "line 12". */
  readonly place?: string;
}

/** Characters. A source with no full stops can give a passage of any length. */
const LONGEST_QUOTE = 1500;

/** `files` holds what to call each source. A passage of no known source gives no quote. */
export function quoter(
  sources: readonly QuotedSource[],
  files: readonly string[],
): (passage: Passage) => Quote[] {
  const lines = sources.map(({ text, extracted }) => (extracted ? undefined : lineFinder(text)));
  return (passage) => {
    const at = sources.findIndex(({ name }) => name === passage.source);
    const file = files[at];
    if (file === undefined) return [];
    const { page, start, end } = passage;
    // An empty range stands in for a passage that could not be found in its file.
    const line = page === undefined && end > start ? lines[at]?.(start) : undefined;
    const place = page ? `page ${page}` : line ? `line ${line}` : undefined;
    return [{ ...passage, text: oneLine(passage.text, LONGEST_QUOTE), file, place }];
  };
}

/** Gives the line of an offset, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= matches(whole(text), /\r\n?|\n/g).map(({ end }) => end);
    return starts.findLastIndex((start) => start <= offset) + 2;
  };
}
