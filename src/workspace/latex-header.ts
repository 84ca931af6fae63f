import type { Span } from "../core/text/span";

/** The preamble or, in a file that has none, the opening comments. Further down, such a comment is a note to self. */
const HEADER = /^[^]*?(?=\\begin\s*\{document\})|^(?:\s*%.*)*/;
const ENTRY = /^\uFEFF?[ \t]*%+[ \t]*sources[ \t]*:(.*)/gim;
const NAME = /"([^"]+)"|'([^']+)'(?=\s*(?:,|$))|([^,\s][^,]*)/g;

/** The names in comments such as `% sources: report.pdf, "notes, May.txt"`. */
export function latexSources(text: string): string[] {
  return entriesIn(text).flatMap(([, list = ""]) =>
    Array.from(
      list
        .trim()
        .replace(/^\[(.*)\]$/, "$1")
        .matchAll(NAME),
      ([, double, single, bare = ""]) => double ?? single ?? bare.trim(),
    ),
  );
}

/** The edit that lists more sources: below the last such comment, or else below any `% !TEX` lines, which must come first. */
export function latexSourcesEdit(text: string, added: readonly string[]): Span {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lines = added.map(
    (name) => `% sources: ${/^[['\s]|,|\s$/.test(name) ? `"${name}"` : name}`,
  );
  const last = entriesIn(text).at(-1);
  const start = last
    ? last.index + last[0].length
    : (/^\uFEFF?(?:% ?[!&].*\r?\n)*/.exec(text)?.[0].length ?? 0);
  return {
    start,
    end: start,
    text: lines.map((line) => (last ? newline + line : line + newline)).join(""),
  };
}

function entriesIn(text: string): RegExpExecArray[] {
  return [...(HEADER.exec(text)?.[0] ?? "").matchAll(ENTRY)];
}
