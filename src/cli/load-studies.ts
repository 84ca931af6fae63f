import type { Study } from "../core/studies/study";
import { allStudies, readRecords } from "../server/studies/read-records";
import { studiesIn, type Loading } from "../workspace/load-studies";
import { fail } from "./exit";

/** What cannot be read is named on stderr and sets the exit status. */
export const IN_A_TERMINAL: Loading = {
  read: (records) =>
    allStudies(readRecords(records), (count) =>
      showProgress(`Read ${count} of ${records.length} studies`),
    ).finally(() => showProgress("")),
  onProblem: ({ file, message }) => fail(`${file}: ${message}`),
};

export function loadStudies(
  paths: readonly string[],
  { keepDuplicates }: Pick<Loading, "keepDuplicates"> = {},
): Promise<Study[] | undefined> {
  return studiesIn(paths, { ...IN_A_TERMINAL, keepDuplicates });
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
