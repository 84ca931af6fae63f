/** What the server adds to the Language Server Protocol. The extension imports this file too. */
import type { Range } from "vscode-languageserver";

export const STATUS_METHOD = "sourcebound/status";
/** From the editor, with `TrustParams`. `StartOptions` gives the first value. */
export const TRUST_METHOD = "sourcebound/trust";
export const FIX_ALL_KIND = "source.fixAll.sourcebound";
/** The scheme of read-only text: what was extracted from a source, or pasted as one. */
export const SOURCE_SCHEME = "sourcebound-source";
/** It ends such a URI's path, to keep "report.pdf" from a PDF viewer. `package.json` wraps its long lines by this. */
export const SOURCE_SUFFIX = " (read-only)";

/** How long after a keystroke a check starts. A paste, an undo or a fix is checked at once. */
export const TYPING_PAUSE_MS = 300;

/** Commands with the arguments `[uri, acceptance]`. */
export const ACCEPT = "sourcebound.accept";
export const UNACCEPT = "sourcebound.unaccept";
/** A command with the arguments `[uri, Scratch]`. With only a URI, it ends the scratch check. */
export const SET_SCRATCH = "sourcebound.setScratch";

/** A check that is recorded in no file, and lasts until its document closes. */
export interface Scratch {
  /** File URIs. With neither these nor `pasted`, the document's own sources are used. */
  readonly files?: readonly string[];
  readonly pasted?: string;
  /** By default, the whole document. */
  readonly selection?: Range;
}

export type Status =
  /** The file is no summary, or was closed. */
  | { readonly state: "none" }
  /** The file is meant as a summary, but has no source. */
  | { readonly state: "unlinked" }
  | { readonly state: "paused" }
  /** Checks run on save, and the text has changed since the last one. */
  | { readonly state: "edited" }
  | { readonly state: "checking" }
  | {
      readonly state: "checked";
      readonly findings: number;
      readonly accepted: number;
      readonly sources: readonly string[];
    }
  | { readonly state: "failed"; readonly cause: string; readonly remedy?: "settings" | "trust" };

export interface StatusParams {
  readonly uri: string;
  readonly status: Status;
}

/** What `initializationOptions` may hold, besides settings. */
export interface StartOptions extends Partial<TrustParams> {
  /** The editor shows a diagnostic and its related information above a hover, which need not repeat them. */
  readonly hoversShowDiagnostics?: boolean;
}

export interface TrustParams {
  readonly trusted: boolean;
  /** Paths of the editor's own folders, such as that of the examples, which need no trust. */
  readonly ownFolders?: readonly string[];
}
