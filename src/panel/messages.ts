import type { DraftRequest } from "../core/draft/draft";
import type { Edit } from "../core/studies/table/edits";
import type { Entry, Renaming } from "../core/studies/table/table";
import type { Problem } from "../formats/studies/parse-studies";
import type { Jobs, Progress } from "../server/studies/requests";

/** What the panel asks of the extension. */
export type FromPanel =
  | { readonly type: "ready" }
  /** The edits are undone together. */
  | { readonly type: "edit"; readonly edits: readonly Edit[] }
  | { readonly type: "addStudies" }
  | { readonly type: "cancelImport" }
  | { readonly type: "dismissProblems" }
  | { readonly type: "export" }
  | { readonly type: "draft"; readonly request: DraftRequest }
  | { readonly type: "openDraft"; readonly request: DraftRequest }
  | { readonly type: "insertDraft"; readonly request: DraftRequest }
  | { readonly type: "openAsText" };

/** What the extension tells the panel. */
export type ToPanel =
  | { readonly type: "update"; readonly patch: Patch; readonly status: Status }
  | ({ readonly type: "drafted" } & Drafted);

/** The answer to the last request for a draft. */
export interface Drafted {
  readonly draft?: Jobs["draft"]["report"];
  readonly failure?: string;
}

/** A large table is megabytes, so only what the panel does not have yet is sent. */
export interface Patch {
  readonly length: number;
  readonly entries: readonly (readonly [index: number, entry: Entry])[];
  readonly renamings?: readonly Renaming[];
}

export interface Status {
  /** Why the file cannot be shown. */
  readonly refusal?: string;
  /** Set while an import runs. */
  readonly progress?: Progress;
  /** What went wrong in the last import. */
  readonly problems: readonly Problem[];
}
