import { plugins } from "@citation-js/core";
import "@citation-js/plugin-bibtex";
import { InputError } from "../../core/input-error";
import { limit, MOST_DEPTH } from "../limits";
import { cslFields } from "./csl-json";
import { cutAt, limitField, limitRecord } from "./limits";
import { entryAt, type Entry, type Fields } from "./record";

interface RawEntry {
  readonly properties: Readonly<Record<string, string | number | undefined>>;
}

const OPENING = /(?:^|(?<=\}))[ \t]*@[a-z]+\s*[{(]/gim;
const HEAD = /^\s*@([a-z]+)\s*[{(]\s*([^,=\n]{0,200})/i;
/** Only these are read as LaTeX, so that a stray sign in another field costs nothing. */
const PROSE = ["title", "abstract", "author", "journal", "journaltitle"];
/** A macro is parsed again with each entry that uses it. */
const LONGEST_MACRO = 10_000;
const INVALID = "not valid BibTeX; check its braces and commas";

/** Parses an entry at a time, because the parser stops at the first fault. */
export function readBibtex(text: string): Entry[] {
  const macros = new Map<string, string>();
  return cutAt(text, OPENING).flatMap((piece) => {
    const [, type = "", key = ""] = HEAD.exec(piece) ?? [];
    const name = key.trim();
    if (/^string$/i.test(type)) macros.set(name.toLowerCase(), piece);
    if (/^(?:comment|preamble|string)$/i.test(type)) return [];
    return entryAt(`entry "${name}"`, () => {
      limitRecord(piece);
      const source = macrosOf(piece, macros) + repaired(untilClosed(piece));
      const [entry, ...others] = parse(source, "@biblatex/text") as RawEntry[];
      if (!entry || others.length > 0) throw new InputError(INVALID);
      return fieldsOf(entry, name);
    });
  });
}

function macrosOf(entry: string, macros: ReadonlyMap<string, string>): string {
  const names = Array.from(entry.matchAll(/[=#]\s*([\w:-]+)/g), ([, name = ""]) => name);
  return Array.from(new Set(names), (name) => {
    const macro = macros.get(name.toLowerCase()) ?? "";
    limit(macro.length, LONGEST_MACRO, `too many characters in @string "${name}"`);
    return untilClosed(macro);
  }).join("");
}

/** What follows an entry is a comment, unless a stray brace closed the entry early. */
function untilClosed(piece: string): string {
  const isBraced = /^[^{(]*\{/.test(piece);
  let depth = 0;
  for (const { 0: sign, index } of piece.matchAll(/\\.|[{}]/g)) {
    if (sign === "{") limit(++depth, MOST_DEPTH, "its braces are nested too deeply");
    if (sign !== "}" || --depth > 0 || !isBraced) continue;
    if (/^\s*,\s*\w+\s*=/.test(piece.slice(index + 1))) throw new InputError(INVALID);
    return piece.slice(0, index + 1);
  }
  return piece;
}

/** Exports have keys that are empty or hold spaces, and field names with spaces. */
function repaired(entry: string): string {
  return entry
    .replace(/^(\s*@\w+\s*[{(])[^,=\n]*,/, "$1key,")
    .replace(/(?<=,[ \t]*\n\s*)[a-z][\w-]*(?: [\w-]+){1,3}(?=\s*=\s*[{"])/gi, (name) =>
      name.replaceAll(" ", "_"),
    );
}

function parse(input: unknown, format: string): unknown {
  try {
    return plugins.input.data(input, format);
  } catch {
    throw new InputError(INVALID);
  }
}

function fieldsOf({ properties }: RawEntry, key: string): Fields {
  const raw = (...names: string[]): string | undefined =>
    names.map((name) => properties[name]?.toString()).find(Boolean);
  const prose = Object.fromEntries(PROSE.map((name) => [name, escapeSigns(raw(name) ?? "")]));
  const entry = { type: "article", label: "key", properties: prose };
  const [item] = parse([entry], "@biblatex/entries+list") as [object];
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
  limitField(latex);
  return latex
    .replace(
      /(?<!\\)\$(?:[^$\s]|\s(?![a-z]{2,} ))*?[\\^_<>=][^$]{0,60}\$|(?<!\\)\$[^$\s\d]{1,3}\$|(?<!\\)(\$)/g,
      (math, lone?: string) => (lone ? "\\$" : math),
    )
    .replace(/(?<=[\s(])~(?=\s?\d)/g, "∼");
}
