import { dirname } from "node:path";
import { InputError } from "../core/input-error";
import type { Span } from "../core/text/span";
import { parseConfig } from "./config";
import { frontMatterEdit, frontMatterSources } from "./front-matter";
import { relativeName } from "./patterns";

export interface Link {
  readonly summary: string;
  readonly sources: readonly string[];
}

/** The edit to a summary's text that adds sources to its front matter. */
export function linkInFrontMatter(link: Link, text: string): Span {
  const listed = frontMatterSources(link.summary, text);
  return frontMatterEdit(link.summary, text, newNames(listed, link, dirname(link.summary)));
}

/** The edit to the text of a `sourcebound.json`, empty if it is new, that adds sources to a summary. */
export function linkInConfig(link: Link, path: string, text: string): Span {
  const settings = parseConfig(path, text || '{ "version": 1 }');
  const name = relativeName(dirname(path), link.summary);
  const listed = [settings.summaries?.[name] ?? []].flat();
  const sources = [...listed, ...newNames(listed, link, dirname(path))];
  const linked = { ...settings, summaries: { ...settings.summaries, [name]: sources } };
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
  return { start: 0, end: text.length, text: `${JSON.stringify(linked, null, indent)}\n` };
}

function newNames(listed: readonly string[], { summary, sources }: Link, folder: string): string[] {
  if (sources.includes(summary)) throw new InputError("A summary cannot be its own source.");
  return sources
    .map((source) => relativeName(folder, source))
    .filter((name) => !listed.includes(name));
}
