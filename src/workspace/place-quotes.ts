import type { Passage, Source } from "../core/check/result";
import { passageOf } from "../core/check/source-index";
import type { StudyRecord } from "../core/studies/study";
import { locate } from "../core/studies/table/locate";
import { whole, within, type Span } from "../core/text/span";

/** So much of an abstract's start tells it from another. */
const OPENING = 200;

/** Moves a passage from a study's abstract to where the text of its file has it. */
export function placer(
  studies: readonly StudyRecord[],
  files: readonly Source[],
): (passage: Passage) => Passage {
  const known = new Map<string, Passage>();
  const place = (passage: Passage): Passage => {
    const study = studies.find(({ id }) => id === passage.source);
    // Two abstracts may share a sentence, so the search starts at the study's title or opening.
    const homes = files.flatMap((file) => {
      const starts = [study?.title, study?.text.slice(0, OPENING)].map((part) =>
        part ? file.text.indexOf(part) : -1,
      );
      const start = starts.find((at) => at >= 0);
      return start === undefined ? [] : { file, start };
    });
    for (const { file, start } of [...homes, ...files.map((file) => ({ file, start: 0 }))]) {
      const found = find(passage.text, within(whole(file.text), { start, end: file.text.length }));
      if (found) return passageOf(file, found);
    }
    const { file = files[0], start = 0 } = homes[0] ?? {};
    return file ? passageOf(file, { start, end: start, text: passage.text }) : passage;
  };
  return (passage) => {
    const key = `${passage.source}\n${passage.text}`;
    const placed = known.get(key) ?? place(passage);
    known.set(key, placed);
    return placed;
  };
}

function find(quote: string, outer: Span): Span | undefined {
  const start = outer.start + outer.text.indexOf(quote);
  if (start >= outer.start) return { start, end: start + quote.length, text: quote };
  // A file may wrap the quote, or have markup in it.
  const found = locate(quote, outer);
  return found && { ...found, text: found.text.replace(/\s+/g, " ") };
}
