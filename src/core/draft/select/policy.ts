/** A three-layer network that scores one action. Each row of a layer is a unit's weights, then its bias. */
export interface Policy {
  readonly version: 1;
  readonly layers: readonly (readonly (readonly number[])[])[];
}

export function scoreOf(policy: Policy, input: readonly number[]): number {
  return activations(policy, input).at(-1)?.[0] ?? 0;
}

/** The input, and then each layer's output. */
export function activations({ layers }: Policy, input: readonly number[]): (readonly number[])[] {
  const all = [input];
  let values = input;
  for (const layer of layers) {
    const sums = layer.map((weights) =>
      values.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), weights.at(-1) ?? 0),
    );
    values = layer === layers.at(-1) ? sums : sums.map(Math.tanh);
    all.push(values);
  }
  return all;
}
