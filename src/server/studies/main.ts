/** The process that runs jobs on studies, one at a time. It is apart from the checker's, and is killed to cancel. */
import { messageOf } from "../../core/input-error";
import { readHere } from "../../models/read-studies";
import { draftJob, insertJob, updateJob } from "./draft-jobs";
import { importStudies } from "./import-studies";
import type { Jobs, Reply, Request } from "./requests";

const JOBS: {
  readonly [Name in keyof Jobs]: (
    input: Jobs[Name]["input"],
    within?: readonly string[],
  ) => AsyncIterable<Jobs[Name]["report"]>;
} = {
  read: readHere,
  import: importStudies,
  draft: draftJob,
  insert: insertJob,
  update: updateJob,
};

async function run<Name extends keyof Jobs>({ job, input, within }: Request<Name>): Promise<void> {
  try {
    for await (const report of JOBS[job](input, within)) await reply({ type: "report", report });
    await reply({ type: "done" });
  } catch (error) {
    await reply({ type: "failed", message: messageOf(error) });
  }
}

/** Waits until it is sent, since the next model run would hold it back. */
function reply(message: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

process.on("message", (request: Request) => void run(request));
process.once("disconnect", () => process.exit());
