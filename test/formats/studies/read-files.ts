/** Reads the files given as arguments, and prints what came of each. A test runs it with little memory. */
import { basename } from "node:path";
import { mergeDuplicates } from "../../../src/core/studies/duplicates";
import { readStudyFiles } from "../../../src/workspace/study-files";

async function main(): Promise<void> {
  const outcomes: Record<string, string> = {};
  for (const file of process.argv.slice(2)) {
    const { records, problems } = await readStudyFiles([file]);
    const causes = problems.map(({ message }) => message);
    outcomes[basename(file)] = [`${mergeDuplicates(records).length} read`, ...causes].join("; ");
  }
  console.log(JSON.stringify(outcomes));
}

void main();
