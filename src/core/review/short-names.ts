/** Each file's own name, with only as many of its folders as tell it from the others. */
export function shortNames(paths: readonly string[]): string[] {
  const split = paths.map((path) => path.split(/[\\/]/).filter(Boolean));
  return split.map((parts) => {
    let count = 1;
    const tail = (of: readonly string[]): string => of.slice(-count).join("/");
    const others = split.filter((other) => other.join("/") !== parts.join("/"));
    while (count < parts.length && others.some((other) => tail(other) === tail(parts))) count++;
    return tail(parts);
  });
}
