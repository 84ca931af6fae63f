import { dirname, resolve } from "node:path";
import { stringify } from "yaml";
import { z } from "zod";
import type { Draft } from "../core/draft/draft";
import type { Subject } from "../core/draft/select/choose";
import { DEFAULT_SETTINGS, type DraftSettings } from "../core/draft/settings";
import { InputError } from "../core/input-error";
import { findConfig } from "./config";
import { frontMatterValue } from "./front-matter";

/** Not "draft", which hides a page in site generators. */
const KEY = "sourcebound";
const STUDY_FILE = /\.(?:studies\.json|nbib|medline|ris|ciw|bib|bibtex|jsonl|ndjson)$/i;

const headerSchema = z.object({
  version: z.literal("1"),
  about: z.string().optional(),
  outcome: z.string().optional(),
  pinned: z.array(z.string()).optional(),
  excluded: z.array(z.string()).optional(),
  /** Its results were chosen one by one, so an update adds no others. */
  chosen: z.enum(["true", "false"]).optional(),
});

/** A draft as a document, whose front matter links it to its studies and keeps what was asked for. */
export function draftDocument(
  { markdown, subject = {} }: Pick<Draft, "markdown" | "subject">,
  links: { readonly sources: readonly string[]; readonly bibliography?: string },
): string {
  const { about, outcome, pinned = [], excluded = [], onlyPinned: chosen } = subject;
  const lists = { ...(pinned.length > 0 && { pinned }), ...(excluded.length > 0 && { excluded }) };
  const header = { ...links, [KEY]: { version: 1, about, outcome, ...lists, chosen } };
  return `---\n${stringify(header, { lineWidth: 0 })}---\n\n${markdown}`;
}

/** What a draft was asked for; nothing if the text was not made as one. */
export function askedIn(path: string, text: string): Subject | undefined {
  const value = frontMatterValue(path, text, KEY);
  if (value === undefined) return undefined;
  const { data } = headerSchema.safeParse(value);
  if (!data)
    throw new InputError(
      `${path}: "${KEY}" in the front matter is damaged, or is not of version 1`,
    );
  return { ...data, onlyPinned: data.chosen === "true" };
}

/** The sources of a summary that hold studies: all of a draft's, and otherwise those that can hold nothing else. */
export function studyFilesAmong(sources: readonly string[], path: string, text: string): string[] {
  const isDraft = askedIn(path, text) !== undefined;
  return sources.filter((source) => isDraft || STUDY_FILE.test(source));
}

/** The settings in the `sourcebound.json` nearest to a file of studies or, if that has none, to their summary. */
export async function draftSettingsFor(
  studyFile: string,
  { summary, within }: { readonly summary?: string; readonly within?: readonly string[] } = {},
): Promise<DraftSettings> {
  for (const path of summary === undefined ? [studyFile] : [studyFile, summary]) {
    const drafts = (await findConfig(dirname(resolve(path)), within))?.settings.drafts;
    if (drafts) return { ...DEFAULT_SETTINGS, ...drafts };
  }
  return DEFAULT_SETTINGS;
}
