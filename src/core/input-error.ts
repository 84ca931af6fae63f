/** Something wrong with what the user gave. The message is one line, for a writer, and names the cause. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
