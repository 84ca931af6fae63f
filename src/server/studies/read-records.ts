import { join } from "node:path";
import type { Study, StudyRecord } from "../../core/studies/study";
import { readHere, type Outcome } from "../../models/read-studies";
import { threadCount } from "../../models/threads";
import type { MachineSettings } from "../settings";
import { forkJob } from "./fork-job";

/** With fewer records, starting a second process costs about as much as it saves. */
const FEWEST_TO_SHARE = 20;

/** Reads each record, in order: here if they are few, and otherwise in other processes. */
export function readRecords(records: readonly StudyRecord[]): AsyncGenerator<Outcome> {
  const threads = threadCount();
  return processesFor(records, threads) > 1
    ? readApart(records, { modelsFolder: "", threads })
    : readHere(records);
}

/** Reads each record, in order, and leaves no model in this process. */
export async function* readApart(
  records: readonly StudyRecord[],
  settings: MachineSettings,
): AsyncGenerator<Outcome> {
  const threads = threadCount(settings.threads || undefined);
  const count = processesFor(records, threads);
  const jobs = Array.from({ length: count }, (_, turn) =>
    forkJob(
      join(__dirname, "studies.js"),
      { job: "read", input: records.filter((_record, at) => at % count === turn) },
      { ...settings, threads: Math.floor(threads / count) },
    ),
  );
  try {
    for (let read = 0; read < records.length; read += count) {
      for (const next of await Promise.all(jobs.map((job) => job.next())))
        if (!next.done) yield next.value;
    }
  } finally {
    await Promise.all(jobs.map((job) => job.return(undefined)));
  }
}

/** All of the studies, or the first failure. `onStudy` is told how many have been read. */
export async function allStudies(
  outcomes: AsyncIterable<Outcome>,
  onStudy?: (count: number) => void,
): Promise<Study[]> {
  const studies: Study[] = [];
  for await (const outcome of outcomes) {
    if ("failure" in outcome) throw new Error(outcome.failure);
    studies.push(outcome.study);
    onStudy?.(studies.length);
  }
  return studies;
}

/**
 * A sentence is too short to share between threads, so two processes are nearly twice as fast as one.
 * A third would take the memory past a gigabyte.
 */
function processesFor(records: readonly StudyRecord[], threads: number): number {
  return records.length >= FEWEST_TO_SHARE && threads > 1 ? 2 : 1;
}
