import { setTimeout } from "node:timers/promises";

/** Repeats `attempt` until its assertions hold, and fails with their last message. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>, seconds = 60): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}
