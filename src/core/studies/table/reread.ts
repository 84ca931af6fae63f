import { type Span, whole } from "../../text/span";
import type { Mention, Relation, Study } from "../study";
import { locate } from "./locate";
import type { Entry, RowCorrection } from "./table";

/** Search engines export only the start of an abstract, which must not replace the whole. */
const SHORTEST_SHARE = 0.8;

/**
 * Gives an entry a new reading of its study. The old reading stays if the new abstract is cut
 * short, or lacks a sentence that a correction quotes.
 */
export function reread(entry: Entry, study: Study): Entry {
  const { read: old, corrections } = entry;
  const rows = corrections?.rows ?? [];
  const moved =
    old.text === study.text && old.title === study.title
      ? rows
      : rows.flatMap((row) => movedCorrection(row, study) ?? []);
  const fits =
    moved.length === rows.length && study.text.length >= old.text.length * SHORTEST_SHARE;
  if (!fits) return { ...entry, read: completed(old, study) };
  return {
    read: { ...completed(study, old), id: old.id },
    ...(corrections && {
      corrections: rows.length ? { ...corrections, rows: moved } : corrections,
    }),
  };
}

/** Fills in what only the other record knows. An export from before a retraction does not lift it. */
function completed(study: Study, other: Study): Study {
  const { year, doi, pmid, authors, journal, publicationTypes } = other;
  const missing = Object.entries({ year, doi, pmid, authors, journal, publicationTypes }).filter(
    ([key, value]) => value !== undefined && study[key as keyof Study] === undefined,
  );
  return {
    ...study,
    ...Object.fromEntries(missing),
    ...(other.retracted && { retracted: true }),
  };
}

function movedCorrection(row: RowCorrection, study: Study): RowCorrection | undefined {
  const read = row.read && movedRow(row.read, study);
  const written = row.written && movedRow(row.written, study);
  if (!read !== !row.read || !written !== !row.written) return undefined;
  return { ...row, ...(read && { read }), ...(written && { written }) };
}

function movedRow(row: Relation, study: Study): Relation | undefined {
  const quote = locate(row.quote.text, whole(study.text));
  if (!quote) return undefined;
  const move = (mention: Mention): Mention => {
    const find = (passage: Span): Span | undefined => locate(mention.text, passage);
    const span = mention.inTitle
      ? find(whole(study.title))
      : (find(quote) ?? find(whole(study.text)));
    return { ...mention, ...(span ?? whole("")) };
  };
  return {
    ...row,
    exposure: move(row.exposure),
    outcome: move(row.outcome),
    ...(row.comparator && { comparator: move(row.comparator) }),
    quote,
  };
}
