import { fork } from "node:child_process";
import { on } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import type { MachineSettings } from "../settings";
import type { Jobs, Reply, Request } from "./requests";

/** Runs a job in a process of its own, and gives its reports. Aborting kills the process. */
export async function* forkJob<Name extends keyof Jobs>(
  script: string,
  request: Request<Name>,
  { modelsFolder, threads }: MachineSettings,
  signal?: AbortSignal,
): AsyncGenerator<Jobs[Name]["report"]> {
  const child = fork(script, {
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    env: {
      ...process.env,
      ...(modelsFolder && { SOURCEBOUND_MODELS: modelsFolder }),
      ...(threads && { SOURCEBOUND_THREADS: String(threads) }),
    },
  });
  try {
    const replies = on(child, "message", { signal, close: ["disconnect"] });
    // The checker and the editor come first. Only an administrator may raise a priority that is lower still.
    const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    if (child.pid) setPriority(child.pid, priority);
    child.send(request);
    for await (const [reply] of replies as AsyncIterable<[Reply<Name>]>) {
      if (reply.type === "done") return;
      if (reply.type === "failed") throw new Error(reply.message);
      yield reply.report;
    }
    throw new Error("Its process stopped unexpectedly.");
  } finally {
    child.kill("SIGKILL");
  }
}

/** The result of a job that reports once. */
export async function resultOf<Report>(reports: AsyncIterable<Report>): Promise<Report> {
  for await (const report of reports) return report;
  throw new Error("The studies process gave no answer.");
}
