import { availableParallelism } from "node:os";

/** A pass is too small for more threads to help, and the editor needs some. */
const MOST_THREADS = 4;

/** How many threads the models may use. 0 chooses by the machine. */
export function threadCount(wanted = Number(process.env.SOURCEBOUND_THREADS ?? 0)): number {
  return Math.min(wanted || MOST_THREADS, availableParallelism());
}
