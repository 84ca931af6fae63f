import { REFERENCE_HEADINGS } from "../../text/lexicon";
import { matches, whole, within, type Range, type Span } from "../../text/span";

/** An entry of a numbered reference list. */
export interface Reference extends Range {
  readonly label: string;
  readonly isBracketed: boolean;
  readonly indent: number;
  /** A list item's mark before the label, if there is one. */
  readonly bullet: string;
  /** What follows the label. */
  readonly words: string;
}

/** Short of so long a list, a number from here on is a year. */
export const FIRST_YEAR = 1500;

const HEADING = /^[#* \t]{0,12}[A-Za-z][A-Za-z ]{5,15}[#:* \t]*$/gm;
const LINE = /^.*\S.*/gm;
const OPENING = /^([ \t]*)([-*+] )?(?:\[(\d{1,6})\]:?|(\d{1,6})[.)])[ \t]+(\S.*)/;

/** The numbered entries under a "References" heading or, without one, the lines that open with "[1]". */
export function findReferences(text: string): Reference[] {
  const heading = headingIn(text);
  const start = heading?.end ?? 0;
  const next = heading ? text.slice(start).search(/^#/m) : -1;
  const section = within(whole(text), { start, end: next < 0 ? text.length : start + next });
  const lines = matches(section, LINE).map((line) => ({ line, opened: entryAt(line) }));
  const highest = Math.max(FIRST_YEAR - 1, lines.filter(({ opened }) => opened).length);

  const entries: Reference[] = [];
  lines.forEach(({ line, opened }, at) => {
    const previous = lines[at - 1]?.line;
    const above =
      previous && /^\r?\n$/.test(text.slice(previous.end, line.start)) ? previous : undefined;
    const open = entries.at(-1);
    if (open && open.end === above?.end) {
      if (opened && !isWrapped(opened, open, highest)) entries.push(opened);
      else if (!line.text.startsWith("#"))
        entries.splice(-1, 1, { ...open, end: line.end, words: `${open.words} ${line.text}` });
    } else if (opened && (heading ?? (opened.isBracketed && !breaksSentence(above))))
      entries.push(opened);
  });
  return counted(entries);
}

/** Where the reference list begins, or else the end of the text. */
export function referencesStart(text: string): number {
  return (headingIn(text) ?? findReferences(text)[0])?.start ?? text.length;
}

function headingIn(text: string): Span | undefined {
  return matches(whole(text), HEADING).findLast((line) =>
    REFERENCE_HEADINGS.test(line.text.replace(/^[#*\s]+/, "")),
  );
}

function entryAt({ start, end, text }: Span): Reference | undefined {
  const [, indent = "", bullet = "", bracketed, label = bracketed, words] =
    OPENING.exec(text) ?? [];
  if (!label || !words) return undefined;
  return { start, end, label, isBracketed: !!bracketed, indent: indent.length, bullet, words };
}

/** A wrapped line may open with a year or a volume: "2019. doi:10.1000/1". */
function isWrapped(line: Reference, entry: Reference, highest: number): boolean {
  return (
    line.indent > entry.indent + 1 ||
    (!line.isBracketed && (entry.isBracketed || Number(line.label) > highest))
  );
}

/** A citation may be wrapped to the start of a line too. */
function breaksSentence(line?: Span): boolean {
  return !!line && !line.text.startsWith("#") && /[\p{L}\d,]$/u.test(line.text.trimEnd());
}

/** Markdown counts up a list whose items all say "1.". */
function counted(entries: readonly Reference[]): Reference[] {
  return entries.map((entry, at) =>
    entry.label === "1" && !entry.isBracketed && entries[0]?.label === "1"
      ? { ...entry, label: String(at + 1) }
      : entry,
  );
}
