import type { Study } from "../../core/studies/study";
import type { Problem } from "../../formats/studies/parse-studies";

/** The jobs of the studies process: what each takes, and what it reports as it goes. */
export interface Jobs {
  readonly import: { readonly input: ImportInput; readonly report: ImportReport };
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
}

export type Reply<Name extends keyof Jobs = keyof Jobs> =
  | { readonly type: "report"; readonly report: Jobs[Name]["report"] }
  | { readonly type: "done" }
  | { readonly type: "failed"; readonly message: string };
