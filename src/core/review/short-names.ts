/** Each file's own name, with only as many of its folders as tell it from the others. */
export function shortNames(paths: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const tail of [...new Set(paths)].flatMap(tailsOf))
    counts.set(tail, (counts.get(tail) ?? 0) + 1);
  return paths
    .map(tailsOf)
    .map((tails) => tails.find((tail) => counts.get(tail) === 1) ?? tails.at(-1) ?? "");
}

/** Shortest first. */
function tailsOf(path: string): string[] {
  const parts = path.split(/[\\/]/).filter(Boolean);
  return parts.map((_, at) => parts.slice(-at - 1).join("/"));
}
