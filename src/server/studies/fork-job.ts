import { on } from "node:events";
import type { MachineSettings } from "../settings";
import { keepProcess, takeProcess } from "./job-process";
import type { Jobs, Reply, Request } from "./requests";

/** These never load the extractor, so their process is small enough to keep. */
const LIGHT_JOBS: readonly (keyof Jobs)[] = ["draft", "insert"];

/** Runs a job in a process of its own, and gives its reports. Aborting kills the process. */
export async function* forkJob<Name extends keyof Jobs>(
  script: string,
  request: Request<Name>,
  settings: MachineSettings,
  signal?: AbortSignal,
): AsyncGenerator<Jobs[Name]["report"]> {
  const child = takeProcess(script, settings);
  let isKept = false;
  try {
    const replies = on(child, "message", { signal, close: ["disconnect"] });
    child.send(request);
    for await (const [reply] of replies as AsyncIterable<[Reply<Name>]>) {
      if (reply.type === "failed") throw new Error(reply.message);
      if (reply.type === "done") {
        isKept = LIGHT_JOBS.includes(request.job);
        return;
      }
      yield reply.report;
    }
    throw new Error("Its process stopped unexpectedly.");
  } finally {
    if (isKept) keepProcess(child, script, settings);
    else child.kill("SIGKILL");
  }
}

/** The result of a job that reports once. */
export async function resultOf<Report>(reports: AsyncIterable<Report>): Promise<Report> {
  let result: Report | undefined;
  for await (const report of reports) result = report;
  if (result === undefined) throw new Error("The studies process gave no answer.");
  return result;
}
