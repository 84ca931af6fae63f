import { checkSummary } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import type { Result } from "../core/check/result";
import type { SourceIndex } from "../core/check/source-index";
import { messageOf } from "../core/input-error";

export type Checker = (
  summary: Parameters<typeof checkSummary>[0],
  index: SourceIndex,
  signal: AbortSignal,
) => Promise<Result>;

let reader: Promise<Reader> | undefined;

export function modelChecker(): Checker {
  return async (summary, index, signal) =>
    checkSummary(summary, index, await sharedReader(), signal);
}

/** Loads the model at the first check, so that a writer with no summaries pays nothing for it. */
export function sharedReader(): Promise<Reader> {
  return (reader ??= import("../models/reader")
    .then(({ loadReader }) => loadReader())
    .catch((error: unknown) => {
      reader = undefined;
      throw new Error(`The model would not load: ${messageOf(error)}`);
    }));
}
