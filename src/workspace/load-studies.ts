import { InputError, messageOf } from "../core/input-error";
import { mergeDuplicates, withUniqueIds } from "../core/studies/duplicates";
import type { Study, StudyRecord } from "../core/studies/study";
import { addStudies } from "../core/studies/table/add-studies";
import { correctedStudies } from "../core/studies/table/corrected-studies";
import type { Table } from "../core/studies/table/table";
import type { Problem } from "../formats/studies/parse-studies";
import { isTableFile, parseTable } from "../formats/table/json";
import { decodeUtf8 } from "../formats/utf8";
import { isOutside, OUTSIDE } from "./confine";
import { readStudyBytes, readStudyFiles } from "./study-files";

/** Reads the relations out of abstracts. */
export type StudyReader = (records: readonly StudyRecord[]) => Promise<Study[]>;

export interface Loading {
  readonly read: StudyReader;
  readonly onProblem: (problem: Problem) => void;
  readonly keepDuplicates?: boolean;
  /** In a workspace that is not trusted, the folders that files must be in. */
  readonly within?: readonly string[];
}

/** The studies in exports, folders and `*.studies.json` files, with the writer's corrections. Undefined if nothing could be read. */
export async function studiesIn(
  paths: readonly string[],
  { read, onProblem, keepDuplicates, within }: Loading,
): Promise<Study[] | undefined> {
  const tables: Table[] = [];
  for (const file of paths.filter(isTableFile)) {
    try {
      if (await isOutside(file, within)) throw new InputError(OUTSIDE);
      tables.push(parseTable(decodeUtf8(await readStudyBytes(file))));
    } catch (error) {
      onProblem({ file, message: messageOf(error) });
    }
  }
  const { records, problems } = await readStudyFiles(
    paths.filter((path) => !isTableFile(path)),
    undefined,
    within,
  );
  problems.forEach(onProblem);
  if (tables.length + records.length === 0) return undefined;

  const studies = await read(keepDuplicates ? records : mergeDuplicates(records));
  if (keepDuplicates || tables.length === 0)
    return withUniqueIds([...tables.flatMap(correctedStudies), ...studies]);
  return correctedStudies(addStudies(joined(tables), studies));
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
