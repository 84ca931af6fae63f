import { setTimeout } from "node:timers/promises";

/** Repeats `attempt` until its assertions hold, and fails with their last message. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>, seconds = 120): Promise<T> {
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

/**
 * Does `action` until the assertions of `effect` hold, for an action that may get lost, as a key does
 * when the focus moves. Each try has time to show, so that a slow effect is not taken for a lost one.
 */
export function until(effect: () => unknown, action: () => unknown): Promise<void> {
  return eventually(async () => {
    try {
      await effect();
    } catch {
      await action();
      await eventually(effect, 20);
    }
  });
}
