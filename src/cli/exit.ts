import { messageOf } from "../core/input-error";

export const EXIT = { findings: 1, error: 2 };

/** Gives the cause on one line, and sets the exit status. Other work may go on. */
export function fail(error: unknown): void {
  process.stderr.write(`sourcebound: ${oneLine(messageOf(error))}\n`);
  process.exitCode = EXIT.error;
}

export function noteFindings(count: number): void {
  if (count) process.exitCode ??= EXIT.findings;
}

/** Text from a user's file must not move the cursor or start a line of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}
