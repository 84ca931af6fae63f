import type { Jobs, Request } from "../../server/studies/requests";
import { runJob } from "../studies/run-job";

/** Runs a job that reports once. */
export async function jobResult<Name extends "draft" | "insert" | "update">(
  script: string,
  request: Request<Name>,
  signal = new AbortController().signal,
): Promise<Jobs[Name]["report"]> {
  for await (const report of runJob(script, request, signal)) return report;
  throw new Error("The drafting process gave no answer.");
}
