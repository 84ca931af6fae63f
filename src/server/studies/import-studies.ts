import { mergeDuplicates } from "../../core/studies/duplicates";
import type { Study } from "../../core/studies/study";
import { parseStudies, type Problem } from "../../formats/studies/parse-studies";
import { readStudyFiles } from "../../workspace/study-files";
import { readRecords } from "./read-records";
import type { ImportInput, ImportReport } from "./requests";

/** Often enough to watch the table fill, and seldom enough to leave the editor idle. */
const REPORT_MS = 500;

export async function* importStudies(
  input: ImportInput,
  within?: readonly string[],
): AsyncGenerator<ImportReport> {
  const imported = await ("paths" in input
    ? readStudyFiles(input.paths, undefined, within)
    : parseStudies(Buffer.from(input.pasted), "Pasted text"));
  const records = mergeDuplicates(imported.records);
  const total = records.length;
  yield { studies: [], problems: imported.problems, progress: { done: 0, total } };

  const studies: Study[] = [];
  const problems: Problem[] = [];
  let [done, reported] = [0, 0];
  for await (const outcome of readRecords(records)) {
    if ("study" in outcome) studies.push(outcome.study);
    else problems.push({ file: "Not read", message: outcome.failure });
    if (++done < total && Date.now() - reported < REPORT_MS) continue;
    yield { studies: studies.splice(0), problems: problems.splice(0), progress: { done, total } };
    reported = Date.now();
  }
}
