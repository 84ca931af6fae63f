import type { Summary } from "../core/check/check-summary";
import type { Result } from "../core/check/result";
import type { Study } from "../core/studies/study";
import { overlaps, type Range } from "../core/text/span";
import { linkedChecker, type SummaryChecker } from "../workspace/linked-checker";
import { sharedReader } from "./checker";
import type { Settings } from "./settings";
import type { SourceSet } from "./source-set";
import { allStudies, readApart } from "./studies/read-records";

type Memory<T> = WeakMap<SourceSet, Map<string, Promise<T>>>;

const studiesRead: Memory<Study[]> = new WeakMap();
const checkers: Memory<SummaryChecker> = new WeakMap();

/** The studies are read once for as long as their files stay the same, and no keystroke interrupts that. */
export async function checkAgainstStudies(
  path: string | undefined,
  summary: Summary,
  sources: SourceSet,
  signal: AbortSignal,
  settings: Settings,
  within?: readonly string[],
): Promise<Result> {
  const { modelsFolder, threads, strictness } = settings;
  const studyFiles = sources.files.flatMap(({ name, holdsStudies }) => (holdsStudies ? name : []));
  const key = JSON.stringify([modelsFolder, threads, strictness, within]);
  const checker = await once(checkers, sources, key, () =>
    linkedChecker(
      { sources: sources.files, studyFiles, within },
      (records) =>
        once(studiesRead, sources, modelsFolder, () => allStudies(readApart(records, settings))),
      () => sharedReader(settings),
    ),
  );
  const result = await checker(path ?? studyFiles[0] ?? "", summary, signal);
  return summary.selection ? inSelection(result, summary.selection) : result;
}

/** A sentence of a draft is judged with its neighbours and its references, so all of it was checked. */
function inSelection(result: Result, selection: Range): Result {
  const sentences = result.sentences.filter((sentence) => overlaps(sentence, selection));
  const findings = result.findings.filter((f) => sentences.some((s) => overlaps(s, f)));
  return { ...result, sentences, findings };
}

/** A failure is tried again. */
function once<T>(
  memory: Memory<T>,
  sources: SourceSet,
  key: string,
  make: () => Promise<T>,
): Promise<T> {
  const known = memory.get(sources) ?? new Map<string, Promise<T>>();
  const made =
    known.get(key) ??
    make().catch((error: unknown) => {
      known.delete(key);
      throw error;
    });
  memory.set(sources, known.set(key, made));
  return made;
}
