import type { Summary } from "../core/check/check-summary";
import type { Result } from "../core/check/result";
import { readStudies } from "../models/read-studies";
import { linkedChecker, type SummaryChecker } from "../workspace/linked-checker";
import { sharedReader } from "./checker";
import type { SourceSet } from "./source-set";

const checkers = new WeakMap<SourceSet, Promise<SummaryChecker>>();

/** The studies are read once for as long as their files stay the same, and no keystroke interrupts that. */
export async function checkAgainstStudies(
  path: string,
  summary: Summary,
  sources: SourceSet,
  signal: AbortSignal,
): Promise<Result> {
  const studyFiles = sources.files.flatMap(({ name, holdsStudies }) => (holdsStudies ? name : []));
  const loading =
    checkers.get(sources) ??
    linkedChecker({ sources: sources.files, studyFiles }, readStudies, sharedReader);
  checkers.set(sources, loading);
  const checker = await loading.catch((error: unknown) => {
    checkers.delete(sources);
    throw error;
  });
  return checker(path, summary, signal);
}
