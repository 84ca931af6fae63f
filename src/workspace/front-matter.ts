import { isMap, isScalar, isSeq, parseDocument, YAMLSeq, type Document } from "yaml";
import { z } from "zod";
import { InputError } from "../core/input-error";
import { withLineFeeds } from "../core/text/spacing";
import type { Span } from "../core/text/span";
import { markupOf } from "./file-names";
import { latexSources, latexSourcesEdit } from "./latex-header";

const FRONT_MATTER = /^(\uFEFF?---[ \t]*\r?\n)((?:[^]*?\n)??)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;
const SOURCES_KEY = /^["']?(sources)["']?[ \t]*:/im;
const WEB_PAGE = /\b(?:https?:\/\/|www\.)/i;
/** Characters. The parser takes time by the square of the number of keys. */
const LONGEST = 200_000;
const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);

/** The paths and globs under `sources:` in a document's YAML front matter, or in a LaTeX file's opening comments. */
export function frontMatterSources(path: string, text: string): string[] {
  const parsed = names.safeParse(sourcesValue(path, text));
  if (!parsed.success) throw new InputError(`${path}: "sources" must be a path or a list of paths`);
  return parsed.data.filter((name) => name !== "");
}

/** Whether all that stands under `sources:` is on the web, as in an article that credits what it drew on. */
export function listsWebPages(path: string, text: string): boolean {
  const entries = [sourcesValue(path, text)].flat();
  return entries.length > 0 && entries.every((entry) => WEB_PAGE.test(JSON.stringify(entry)));
}

function sourcesValue(path: string, text: string): unknown {
  if (markupOf(path) === "latex") return latexSources(text);
  const yaml = frontMatter(text)?.text ?? "";
  // Front matter with no such key is another tool's, and need not even be valid.
  const key = SOURCES_KEY.exec(yaml)?.[1];
  return key === undefined ? [] : (valuesOf(path, parse(path, yaml))[key] ?? null);
}

/** The value of a key in a document's front matter, with every scalar as text. */
export function frontMatterValue(path: string, text: string, key: string): unknown {
  const yaml = frontMatter(text)?.text ?? "";
  const hasKey = yaml.split("\n").some((line) => line.startsWith(`${key}:`));
  return hasKey ? valuesOf(path, parse(path, yaml))[key] : undefined;
}

/** The edit that adds `added` to the sources in the front matter, and leaves its other keys as typed. */
export function frontMatterEdit(path: string, text: string, added: readonly string[]): Span {
  if (markupOf(path) === "latex") return latexSourcesEdit(text, added);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const entry = (old = "sources:"): string => extended(path, old, added).replaceAll("\n", newline);
  const yaml = frontMatter(text);
  const contents = yaml && parse(path, yaml.text).contents;
  // Two rules with prose between them are not front matter.
  if (!yaml || (contents && !isMap(contents))) {
    const start = text.startsWith("\uFEFF") ? 1 : 0;
    return { start, end: start, text: ["---", entry(), "---", "", ""].join(newline) };
  }
  const old = contents?.items.find(({ key }) => SOURCES_KEY.test(`${String(key)}:`));
  if (!old) return { start: yaml.end, end: yaml.end, text: entry() + newline };
  const typed = yaml.text.slice(old.key.range[0], (old.value ?? old.key).range[2]).trimEnd();
  const start = yaml.start + old.key.range[0];
  return { start, end: start + typed.length, text: entry(typed) };
}

/** A `sources:` entry with more names, and its comments. */
function extended(path: string, entry: string, added: readonly string[]): string {
  const document: Document = parse(path, entry);
  const key = SOURCES_KEY.exec(entry)?.[1];
  const value = document.get(key, true);
  const list = isSeq(value) ? value : new YAMLSeq();
  if (isScalar(value) && value.value) list.add(value);
  for (const name of added) list.add(name);
  document.set(key, list);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd();
}

function frontMatter(text: string): Span | undefined {
  const [, opening, yaml] = FRONT_MATTER.exec(withLineFeeds(text)) ?? [];
  if (opening === undefined || yaml === undefined) return undefined;
  return { start: opening.length, end: opening.length + yaml.length, text: yaml };
}

function parse(path: string, yaml: string): Document.Parsed {
  if (yaml.length > LONGEST) {
    throw new InputError(
      `${path}: the front matter is longer than the limit of ${LONGEST.toLocaleString("en")} characters`,
    );
  }
  // The failsafe schema reads a file named 2019 as a name, not a number.
  const document = parseDocument(yaml, { schema: "failsafe", prettyErrors: false });
  const [error] = document.errors;
  if (error) throw new InputError(`${path}: the front matter is not valid YAML: ${error.message}`);
  return document;
}

function valuesOf(path: string, document: Document.Parsed): Record<string, unknown> {
  try {
    return document.toJS() as Record<string, unknown>;
  } catch {
    throw new InputError(
      `${path}: in the front matter, put quotes around a glob that starts with *`,
    );
  }
}
