import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { glob } from "tinyglobby";
import { messageOf } from "../core/input-error";
import type { StudyRecord } from "../core/studies/study";
import { MOST_FILE_BYTES, MOST_RECORDS } from "../formats/limits";
import {
  parseStudies,
  refuse,
  type Imported,
  type Problem,
} from "../formats/studies/parse-studies";
import { isOutside, OUTSIDE } from "./confine";
import { readBytes } from "./text-file";

/** With kinds that cannot be read but may hold studies, so that they are named and not passed over. */
const IN_FOLDERS =
  "**/*.{nbib,medline,ris,ciw,bib,bibtex,json,jsonl,ndjson,csv,tsv,xml,nxml,pdf,docx,txt,md,doc,rtf,odt,xls,xlsx,enw}";
const NOT_STUDIES = [
  "**/node_modules/**",
  "**/{readme,license}.*",
  "**/~$*",
  "**/sourcebound.json",
  "**/*.studies.json",
];

/**
 * The records in files and folders, in order. What cannot be read is a problem and costs nothing else.
 * Duplicates stay: `mergeDuplicates` or `withUniqueIds` makes the ids unique.
 */
export async function readStudyFiles(
  paths: readonly string[],
  signal?: AbortSignal,
  within?: readonly string[],
): Promise<Imported> {
  const records: StudyRecord[] = [];
  const problems: Problem[] = [];
  const seen = new Set<string>();
  for (const path of paths) {
    const files = (await isOutside(path, within)) ? [path] : await filesAt(path, signal);
    if (files.length === 0)
      problems.push({ file: path, message: "the folder holds no study files" });
    for (const file of files) {
      signal?.throwIfAborted();
      if (seen.has(resolve(file))) continue;
      seen.add(resolve(file));
      let read = (await isOutside(file, within))
        ? refuse(file, OUTSIDE)
        : await readStudyFile(file);
      if (records.length + read.records.length > MOST_RECORDS)
        read = refuse(
          file,
          `too many records in all (the limit is ${MOST_RECORDS.toLocaleString("en")})`,
        );
      for (const record of read.records) records.push(record);
      for (const problem of read.problems) problems.push(problem);
    }
  }
  signal?.throwIfAborted();
  return { records, problems };
}

/** The bytes of a file within the size limit. An error's message leaves out the file's name. */
export function readStudyBytes(file: string): Promise<Buffer> {
  return readBytes(file, MOST_FILE_BYTES);
}

async function filesAt(path: string, signal?: AbortSignal): Promise<string[]> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory()) return [path];
  const options = { cwd: path, ignore: NOT_STUDIES, caseSensitiveMatch: false, signal };
  return (await glob(IN_FOLDERS, options)).sort().map((name) => join(path, name));
}

async function readStudyFile(file: string): Promise<Imported> {
  try {
    return await parseStudies(await readStudyBytes(file), file);
  } catch (error) {
    return refuse(file, messageOf(error));
  }
}
