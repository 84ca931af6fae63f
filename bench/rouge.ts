/** The F1 of the longest common subsequence of words. */
export function rougeL(text: string, reference: string): number {
  const [own = [], wanted = []] = [text.replace(/\[.*?\]/g, ""), reference].map(
    (one) => one.toLowerCase().match(/[a-z\d]+/g) ?? [],
  );
  let lengths: number[] = [];
  for (const word of own) {
    const above = lengths;
    lengths = [];
    wanted.forEach((other, at) =>
      lengths.push(
        word === other ? (above[at - 1] ?? 0) + 1 : Math.max(above[at] ?? 0, lengths[at - 1] ?? 0),
      ),
    );
  }
  return (2 * (lengths.at(-1) ?? 0)) / Math.max(1, own.length + wanted.length);
}
