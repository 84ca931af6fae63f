import * as vscode from "vscode";
import { machineSchema, parseSettings, SECTION } from "../../server/settings";
import { forkJob } from "../../server/studies/fork-job";
import type { Jobs, Request } from "../../server/studies/requests";
import { readableFolders } from "../trust";

/** Runs a job under the settings and the trust of this moment, and gives its reports. */
export function runJob<Name extends keyof Jobs>(
  script: string,
  request: Request<Name>,
  signal?: AbortSignal,
): AsyncGenerator<Jobs[Name]["report"]> {
  const settings = parseSettings(machineSchema, vscode.workspace.getConfiguration(SECTION));
  return forkJob(script, { ...request, within: readableFolders() }, settings, signal);
}
