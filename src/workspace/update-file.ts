import { resolve } from "node:path";
import type { Drafter, DraftRequest } from "../core/draft/draft";
import type { ClaimReader } from "../core/draft/update/claims";
import { update, type Update } from "../core/draft/update/update";
import { InputError } from "../core/input-error";
import { edited, whole } from "../core/text/span";
import { askedIn, draftSettingsFor, studyFilesAmong } from "./draft-file";
import { findSources } from "./find-sources";
import { linkInFrontMatter } from "./link";
import { studiesIn, type Loading } from "./load-studies";

export interface Outdated {
  readonly path: string;
  readonly text: string;
  /** Studies besides those that it is linked to. */
  readonly files: readonly string[];
}

/** Updates a summary from its linked studies and from new ones, to which a draft is then linked too. */
export async function updateFile(
  { path, text, files }: Outdated,
  request: DraftRequest,
  tools: Omit<Drafter, "settings"> & ClaimReader & Loading,
): Promise<Update> {
  // With new files at hand, a broken link costs only the details of the old studies.
  const sources = await findSources(path, text, tools).catch((error: unknown) => {
    if (files.length === 0 || !(error instanceof InputError)) throw error;
    return [];
  });
  const linked = studyFilesAmong(sources, path, text);
  const added = files.filter((file) => !linked.includes(resolve(file)));
  if (linked.length + added.length === 0)
    throw new InputError(`${path} is linked to no studies, so name the files that hold them.`);
  const studies = await studiesIn([...linked, ...added], tools);
  if (!studies) throw new InputError("No study could be read.");

  const asked = askedIn(path, text);
  const given = Object.entries(request).filter(([, value]) => value !== undefined);
  const subject = { ...asked, ...Object.fromEntries(given) };
  const result = await update(text, studies, subject, {
    ...tools,
    settings: await draftSettingsFor([...linked, ...added][0] ?? path, {
      summary: path,
      within: tools.within,
    }),
  });
  if (!asked || added.length === 0 || result.edits.length === 0) return result;
  const link = linkInFrontMatter(
    { summary: resolve(path), sources: added.map((file) => resolve(file)) },
    text,
  );
  const edits = [link, ...result.edits];
  return { ...result, edits, markdown: edited(whole(text), edits).text };
}
