export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** A test of membership that takes as long for a list of any length. */
export function isAmong<T>(items: Iterable<T>): (item: T) => boolean {
  const set = new Set(items);
  return (item) => set.has(item);
}

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
