/** What the server adds to the Language Server Protocol. The extension imports this file too. */

export const STATUS_METHOD = "sourcebound/status";
export const FIX_ALL_KIND = "source.fixAll.sourcebound";

export type Status =
  /** The file is no summary, or was closed. */
  | { readonly state: "none" }
  /** The file is named as a summary, but has no source. */
  | { readonly state: "unlinked" }
  | { readonly state: "checking" }
  | { readonly state: "checked"; readonly findings: number; readonly sources: readonly string[] }
  | { readonly state: "failed"; readonly cause: string };

export interface StatusParams {
  readonly uri: string;
  readonly status: Status;
}
