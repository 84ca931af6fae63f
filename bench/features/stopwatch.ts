/** Milliseconds, by what was timed. */
export type Times = Map<string, number>;

export async function timed<T>(
  times: Times,
  name: string,
  action: () => T | Promise<T>,
): Promise<T> {
  const started = performance.now();
  const result = await action();
  times.set(name, performance.now() - started);
  return result;
}
