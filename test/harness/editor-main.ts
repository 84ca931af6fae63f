import { writeFileSync } from "node:fs";
import { runMocha } from "./mocha-run";

export interface Job {
  readonly files: string[];
  readonly grep?: string;
  readonly resultFile: string;
}

/** What VS Code calls, in its extension host. */
export async function run(): Promise<void> {
  const { files, grep, resultFile } = JSON.parse(process.env.SOURCEBOUND_TEST_JOB!) as Job;
  const counts = await runMocha(files, grep);
  writeFileSync(resultFile, JSON.stringify(counts));
}
