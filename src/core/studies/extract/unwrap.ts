import { splitSentences } from "../../text/sentences";
import { edited, matches, whole, within, type Span } from "../../text/span";
import type { Mention, Study } from "../study";

/** A text with each sentence on one line. */
interface Unwrapped {
  readonly text: string;
  /** A study that was read from it, with its text and offsets as the user has them. */
  readonly restore: (study: Study) => Study;
}

const LINE_BREAK = /[ \t]*[\r\n]\s*/g;

/** A line that breaks inside "vitamin D deficiency" must not change what is read. */
export function unwrap(text: string): Unwrapped {
  const breaks = splitSentences(text).flatMap((sentence) => matches(sentence, LINE_BREAK));
  if (breaks.length === 0) return { text, restore: (study) => study };
  const dropped = new Set(
    breaks.flatMap(({ start, end }) =>
      Array.from({ length: end - start - 1 }, (_, at) => start + 1 + at),
    ),
  );
  const origins = [...Array(text.length + 1).keys()].filter((offset) => !dropped.has(offset));
  const original = ({ start, end }: Span): Span =>
    within(whole(text), { start: origins[start] ?? start, end: origins[end] ?? end });
  const moved = (mention: Mention): Mention =>
    mention.inTitle ? mention : { ...mention, ...original(mention) };
  return {
    text: edited(
      whole(text),
      breaks.map((one) => ({ ...one, text: " " })),
    ).text,
    restore: (study) => ({
      ...study,
      text,
      ...(study.population && { population: moved(study.population) }),
      findings: study.findings.map((row) => ({
        ...row,
        exposure: moved(row.exposure),
        outcome: moved(row.outcome),
        ...(row.comparator && { comparator: moved(row.comparator) }),
        quote: original(row.quote),
      })),
    }),
  };
}
