import { writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { InputError, messageOf } from "../core/input-error";

// Node reports a limit on file size as an error, but write-file-atomic would die of its signal.
process.on("SIGXFSZ", () => undefined);

/** Replaces a file whole or not at all. Its mode is kept, and a symbolic link is written through. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    // The library ignores a short write, so on a full disk it would put half a file in place.
    // It is given nothing to write, and waits while `writeFile` fills its temporary file.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises
    await writeFileAtomic(path, "", { tmpfileCreated: (file) => writeFile(file, text) });
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw new InputError(`${path}: not saved: ${cause ?? messageOf(error)}`, { cause: error });
  }
}
