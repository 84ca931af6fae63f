/** A linear classifier over the presence of terms. */
export interface Classifier {
  readonly classes: readonly string[];
  /** For each known term, a weight for each class. The empty term is the bias. */
  readonly weights: ReadonlyMap<string, readonly number[]>;
}

/** The chance of each class. */
export function classify({ classes, weights }: Classifier, terms: ReadonlySet<string>): number[] {
  const sums = classes.map(() => 0);
  for (const term of ["", ...terms]) {
    const scale = termScale(term, terms);
    weights.get(term)?.forEach((weight, at) => (sums[at] = (sums[at] ?? 0) + weight * scale));
  }
  return softmax(sums);
}

/** Words count for less in a long text. */
export function termScale(term: string, terms: ReadonlySet<string>): number {
  return term ? 1 / Math.sqrt(terms.size) : 0.1;
}

/** A text's words and pairs of neighbouring words, with every number alike. */
export function termsOf(text: string, prefix = ""): string[] {
  const plain = text.toLowerCase().replace(/\d+(?:[.,·]\d+)*/g, "0");
  const words = (plain.match(/\p{L}+|[0%=<>±?]/gu) ?? []).map((word) => word.slice(0, 7));
  const pairs = words.slice(1).map((word, index) => `${words[index] ?? ""} ${word}`);
  return [...words, ...pairs].map((term) => prefix + term);
}

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - most));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

export function indexOfMost(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}
