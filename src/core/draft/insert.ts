import type { Study } from "../studies/study";
import { byPosition, type Span } from "../text/span";
import { issuesOf } from "./aggregate/issues";
import { Citations } from "./document/citations";
import { lineEndAfter } from "./document/lines";
import { referencesStart } from "./document/reference-list";
import { listOf, voiceOf, writeBullets, type Drafter, type DraftRequest } from "./draft";
import { choose } from "./select/choose";
import type { Update } from "./update/update";

/** The edits that put a draft below the line at `offset`, with its citations in the document's own numbering. */
export async function insertDraft(
  text: string,
  offset: number,
  studies: readonly Study[],
  request: DraftRequest,
  drafter: Drafter,
): Promise<Pick<Update, "edits" | "cited">> {
  const citations = new Citations(text, studies, request.citations ?? drafter.settings.citations);
  const { chosen } = choose(issuesOf(studies), request, drafter);
  const bullets = await writeBullets(chosen, citations, voiceOf(request, drafter));
  const listing = citations.listing();
  const before = text.slice(0, Math.min(lineEndAfter(text, offset), referencesStart(text)));
  const at = before.trimEnd().length;
  const after = /^[ \t]*\r?\n[ \t]*\S/.test(text.slice(at)) ? "\n" : "";
  const list: Span = { start: at, end: at, text: `${at ? "\n\n" : ""}${listOf(bullets)}${after}` };
  return { edits: [list, ...(listing ? [listing] : [])].sort(byPosition), cited: citations.added };
}
