import { setTimeout } from "node:timers/promises";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Summary } from "../core/check/check-summary";
import type { Result } from "../core/check/result";
import type { Range } from "../core/text/span";
import { markupOf } from "../workspace/file-names";
import type { Checker } from "./checker";
import { pathOf } from "./file-uri";
import type { Settings } from "./settings";
import type { SourceSet } from "./source-set";
import { checkAgainstStudies } from "./study-checker";

export interface Task {
  readonly document: TextDocument;
  readonly selection?: Range;
  readonly sources: SourceSet;
  readonly settings: Settings;
  /** The folders that may be read, if the workspace is not trusted. */
  readonly within?: readonly string[];
}

/** One check of one version of a document. */
export interface Run {
  /** A copy, which later edits leave alone. */
  readonly summary: TextDocument;
  readonly result: Promise<Result>;
  stop(): void;
}

export function startRun(
  { document, selection, sources, settings, within }: Task,
  checker: Checker,
): Run {
  const { uri, languageId, version } = document;
  const text = document.getText();
  const path = pathOf(uri);
  const summary: Summary = { text, markup: markupOf(path ?? "", languageId), selection };
  const controller = new AbortController();
  const { signal } = controller;
  // Indexing a long source blocks, so the status goes out first.
  const result = setTimeout(0, undefined, { signal }).then(() =>
    sources.files.some(({ holdsStudies }) => holdsStudies)
      ? checkAgainstStudies(path, summary, sources, signal, settings, within)
      : checker(summary, sources.index, signal, settings),
  );
  return {
    summary: TextDocument.create(uri, languageId, version, text),
    result,
    stop: () => controller.abort(),
  };
}
