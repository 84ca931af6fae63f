import { fork, type ChildProcess } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";
import type { MachineSettings } from "../settings";

/** A writer who rewords a draft soon asks again. After this long, the memory is worth more. */
const SPARE_MS = 120_000;

let spare: { key: string; child: ChildProcess; timer: NodeJS.Timeout } | undefined;

/** A process that waits for a job: the spare one, if it has these settings, or else a new one. */
export function takeProcess(script: string, settings: MachineSettings): ChildProcess {
  if (spare?.key !== keyOf(script, settings) || !spare.child.connected)
    return start(script, settings);
  const { child, timer } = spare;
  spare = undefined;
  clearTimeout(timer);
  child.channel?.ref();
  return child;
}

/** Keeps a process whose job has ended, with its models loaded. It does not keep this one alive. */
export function keepProcess(child: ChildProcess, script: string, settings: MachineSettings): void {
  dropSpare();
  child.unref();
  child.channel?.unref();
  spare = { key: keyOf(script, settings), child, timer: setTimeout(dropSpare, SPARE_MS).unref() };
}

function dropSpare(): void {
  clearTimeout(spare?.timer);
  spare?.child.kill("SIGKILL");
  spare = undefined;
}

function start(script: string, { modelsFolder, threads }: MachineSettings): ChildProcess {
  const child = fork(script, {
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    env: {
      ...process.env,
      ...(modelsFolder && { SOURCEBOUND_MODELS: modelsFolder }),
      ...(threads && { SOURCEBOUND_THREADS: String(threads) }),
    },
  });
  // The checker and the editor come first. Only an administrator may raise a priority that is lower still.
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  if (child.pid) setPriority(child.pid, priority);
  return child;
}

function keyOf(script: string, { modelsFolder, threads }: MachineSettings): string {
  return JSON.stringify([script, modelsFolder, threads]);
}
