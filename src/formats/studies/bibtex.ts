import { plugins } from "@citation-js/core";
import "@citation-js/plugin-bibtex";
import { InputError } from "../../core/input-error";
import { cslFields } from "./csl-json";
import type { Entry, Fields } from "./record";

interface RawEntry {
  readonly properties: Readonly<Record<string, string | number | undefined>>;
}

const OPENING = /^(?=[ \t]*@[a-z]+\s*[{(])/im;
const HEAD = /^\s*@([a-z]+)\s*([{(])\s*([^,=\n]*)/i;
/** Only these are read as LaTeX, so that a stray sign in another field costs nothing. */
const PROSE = ["title", "abstract", "author", "journal", "journaltitle"];

/** Parses an entry at a time, because the parser stops at the first fault. */
export function* readBibtex(text: string): Generator<Entry> {
  const macros = new Map<string, string>();
  for (const piece of text.split(OPENING)) {
    const [, type = "comment", , key = ""] = HEAD.exec(piece) ?? [];
    const name = key.trim();
    if (/^string$/i.test(type)) macros.set(name.toLowerCase(), piece);
    if (/^(?:comment|preamble|string)$/i.test(type)) continue;
    const used = [...piece.matchAll(/[=#]\s*([\w:-]+)/g)].map(([, macro = ""]) =>
      macros.get(macro.toLowerCase()),
    );
    try {
      yield* parse(used.join("") + repaired(piece)).map((entry) => fieldsOf(entry, name));
    } catch {
      yield new InputError(`entry "${name}": not valid BibTeX; check its braces and commas`);
    }
  }
}

/** Exports have keys that are empty or hold spaces, field names with spaces, and comments with "@". */
function repaired(entry: string): string {
  return entry
    .replace(/^(\s*@\w+\s*[{(])[^,=\n]*,/, "$1key,")
    .replace(/(?<=,[ \t]*\n\s*)[a-z][\w-]*(?: [\w-]+){1,3}(?=\s*=\s*[{"])/gi, (name) =>
      name.replaceAll(" ", "_"),
    )
    .replace(/(?<=\}\s*\n)(?:%[^\n{}]*\s*)+$/, "");
}

function parse(entry: string): RawEntry[] {
  return plugins.input.data(entry, "@biblatex/text") as RawEntry[];
}

function fieldsOf({ properties }: RawEntry, key: string): Fields {
  const raw = (...names: string[]): string | undefined =>
    names.map((name) => properties[name]?.toString()).find(Boolean);
  const prose = Object.fromEntries(PROSE.map((name) => [name, escapeSigns(raw(name) ?? "")]));
  const entry = { type: "article", label: "key", properties: prose };
  const [item] = plugins.input.data([entry], "@biblatex/entries+list") as unknown[];
  return {
    ...cslFields(item),
    fallbackId: key || undefined,
    date: raw("year", "date"),
    doi: raw("doi")?.replace(/[{}]/g, ""),
    pmid: /pubmed|pmid/i.test(raw("eprinttype") ?? "") ? raw("eprint") : raw("pmid", "pubmed_id"),
    notes: [raw("url"), raw("note")].join("\n"),
    types: raw("type", "document_type")?.split(";"),
  };
}

/** Abstracts are pasted in unescaped, where LaTeX would take "$5" for mathematics and "~5" for a space. */
function escapeSigns(latex: string): string {
  return latex
    .replace(
      /(?<!\\)\$(?:[^$\s]|\s(?![a-z]{2,} ))*?[\\^_<>=][^$]{0,60}\$|(?<!\\)\$[^$\s\d]{1,3}\$|(?<!\\)(\$)/g,
      (math, lone?: string) => (lone ? "\\$" : math),
    )
    .replace(/(?<=[\s(])~(?=\s?\d)/g, "∼");
}
