import { messageOf } from "../core/input-error";
import { mergeDuplicates, withUniqueIds } from "../core/studies/duplicates";
import { readStudy } from "../core/studies/extract/read-study";
import type { Study, StudyRecord } from "../core/studies/study";
import { addStudies } from "../core/studies/table/add-studies";
import { correctedStudies } from "../core/studies/table/corrected-studies";
import type { Table } from "../core/studies/table/table";
import { isTableFile, parseTable } from "../formats/table/json";
import { loadVocabulary } from "../models/vocabulary";
import { readStudyBytes, readStudyFiles } from "../workspace/study-files";
import { fail } from "./exit";

/**
 * The studies in exports, folders and `*.studies.json` files, with the writer's corrections.
 * What cannot be read is named on stderr and sets the exit status. Undefined if nothing could be read.
 */
export async function loadStudies(
  paths: readonly string[],
  { keepDuplicates = false }: { readonly keepDuplicates?: boolean } = {},
): Promise<Study[] | undefined> {
  const tables = await readTables(paths.filter(isTableFile));
  const { records, problems } = await readStudyFiles(paths.filter((path) => !isTableFile(path)));
  for (const { file, message } of problems) fail(`${file}: ${message}`);
  if (tables.length + records.length === 0) return undefined;

  const read = await readAll(keepDuplicates ? records : mergeDuplicates(records));
  if (keepDuplicates || tables.length === 0)
    return withUniqueIds([...tables.flatMap(correctedStudies), ...read]);
  return correctedStudies(addStudies(joined(tables), read));
}

async function readTables(paths: readonly string[]): Promise<Table[]> {
  const tables: Table[] = [];
  for (const path of paths) {
    try {
      tables.push(parseTable((await readStudyBytes(path)).toString()));
    } catch (error) {
      fail(`${path}: ${messageOf(error)}`);
    }
  }
  return tables;
}

/** Where tables share a study, the first one's corrections hold. */
function joined(tables: readonly Table[]): Table {
  return tables.reduce((first, next) => {
    const { studies } = addStudies(
      first,
      next.studies.map(({ read }) => read),
    );
    const corrections = new Map(
      next.studies.map(({ read, corrections }) => [read.findings, corrections]),
    );
    return {
      renamings: [...first.renamings, ...next.renamings],
      studies: studies.map((entry) => ({
        ...entry,
        corrections: entry.corrections ?? corrections.get(entry.read.findings),
      })),
    };
  });
}

async function readAll(records: readonly StudyRecord[]): Promise<Study[]> {
  if (records.length === 0) return [];
  // A saved table needs no model, so it does not wait for the runtime.
  const { loadExtractor } = await import("../models/extractor");
  const [extractor, vocabulary] = await Promise.all([loadExtractor(), loadVocabulary()]);
  const studies: Study[] = [];
  try {
    for (const record of records) {
      showProgress(`Reading study ${studies.length + 1} of ${records.length}`);
      studies.push(await readStudy(record, extractor, vocabulary));
    }
  } finally {
    showProgress("");
  }
  return studies;
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
