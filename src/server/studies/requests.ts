import type { Draft, DraftRequest } from "../../core/draft/draft";
import type { Span } from "../../core/text/span";
import type { Study, StudyRecord } from "../../core/studies/study";
import type { Problem } from "../../formats/studies/parse-studies";
import type { Outcome } from "../../models/read-studies";

/** The jobs of the studies process: what each takes, and what it reports as it goes. */
export interface Jobs {
  readonly read: { readonly input: readonly StudyRecord[]; readonly report: Outcome };
  readonly import: { readonly input: ImportInput; readonly report: ImportReport };
  readonly draft: { readonly input: DraftInput; readonly report: Omit<Draft, "cited"> & Cited };
  readonly insert: {
    readonly input: DraftInput & { readonly text: string; readonly offset: number };
    readonly report: Edits;
  };
  readonly update: { readonly input: UpdateInput; readonly report: Edits & Pick<Draft, "message"> };
}

export interface DraftInput {
  /** The table's file, whose folder decides the settings. */
  readonly path: string;
  readonly studies: readonly Study[];
  readonly request: DraftRequest;
}

export interface UpdateInput {
  readonly path: string;
  readonly text: string;
  /** Besides those that the summary is linked to. */
  readonly files: readonly string[];
}

interface Cited {
  readonly cited: readonly (readonly [label: string, study: Study])[];
}

export interface Edits extends Cited {
  readonly edits: readonly Span[];
}

export type ImportInput = { readonly paths: readonly string[] } | { readonly pasted: string };

export interface ImportReport {
  /** Only those read since the last report. */
  readonly studies: readonly Study[];
  readonly problems: readonly Problem[];
  readonly progress: Progress;
}

export interface Progress {
  readonly done: number;
  /** Unknown until every file is parsed. */
  readonly total?: number;
}

export interface Request<Name extends keyof Jobs = keyof Jobs> {
  readonly job: Name;
  readonly input: Jobs[Name]["input"];
  /** In a workspace that is not trusted, the folders that files must be in. */
  readonly within?: readonly string[];
}

export type Reply<Name extends keyof Jobs = keyof Jobs> =
  | { readonly type: "report"; readonly report: Jobs[Name]["report"] }
  | { readonly type: "done" }
  | { readonly type: "failed"; readonly message: string };
