import { messageOf } from "../../core/input-error";
import { mergeDuplicates } from "../../core/studies/duplicates";
import { readStudy } from "../../core/studies/extract/read-study";
import type { Study, StudyRecord } from "../../core/studies/study";
import { parseStudies, type Problem } from "../../formats/studies/parse-studies";
import { loadExtractor } from "../../models/extractor";
import { readStudies } from "../../models/read-studies";
import { loadVocabulary } from "../../models/vocabulary";
import { readStudyFiles } from "../../workspace/study-files";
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
  if (total === 0) return;

  const [extractor, vocabulary] = await Promise.all([loadExtractor(), loadVocabulary()]);
  const studies: Study[] = [];
  const problems: Problem[] = [];
  let reported = 0;
  for (const [index, record] of records.entries()) {
    try {
      studies.push(await readStudy(record, extractor, vocabulary));
    } catch (error) {
      problems.push({
        file: "Not read",
        message: `“${record.title || record.id}”: ${messageOf(error)}`,
      });
    }
    const done = index + 1;
    if (done < total && Date.now() - reported < REPORT_MS) continue;
    yield { studies: studies.splice(0), problems: problems.splice(0), progress: { done, total } };
    reported = Date.now();
  }
}

export async function* readJob(records: readonly StudyRecord[]): AsyncGenerator<Study[]> {
  yield await readStudies(records);
}
