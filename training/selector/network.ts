import { activations, type Policy } from "../../src/core/draft/select/policy";
import type { Random } from "../random";

type Layers = number[][][];

const RATE = 0.004;
const DECAY = 0.02;
const MEMORY = 0.99;

/** The policy while it is fitted, by gradient ascent with RMSProp. */
export class Network {
  readonly policy: Policy & { readonly layers: Layers };
  private readonly slopes: Layers;
  private readonly squares: Layers;

  constructor(widths: readonly number[], random: Random) {
    const filled = (value: (inputs: number) => number): Layers =>
      widths.slice(1).map((units, layer) => {
        const inputs = (widths[layer] ?? 0) + 1;
        return Array.from({ length: units }, () =>
          Array.from({ length: inputs }, () => value(inputs)),
        );
      });
    this.policy = {
      version: 1,
      layers: filled((inputs) => (random.below(2001) / 1000 - 1) / Math.sqrt(inputs)),
    };
    this.slopes = filled(() => 0);
    this.squares = filled(() => 1);
  }

  /** Notes that the score of an input should rise in proportion to `amount`. */
  credit(input: readonly number[], amount: number): void {
    if (Math.abs(amount) < 1e-3) return;
    const values = activations(this.policy, input);
    let credits = [amount];
    for (let layer = this.slopes.length - 1; layer >= 0; layer--) {
      const below = [...(values[layer] ?? []), 1];
      const passed = below.map(() => 0);
      credits.forEach((credit, unit) => {
        const [slopes = [], weights = []] = [
          this.slopes[layer]?.[unit],
          this.policy.layers[layer]?.[unit],
        ];
        below.forEach((value, at) => {
          slopes[at] = (slopes[at] ?? 0) + credit * value;
          passed[at] = (passed[at] ?? 0) + credit * (weights[at] ?? 0) * (1 - value * value);
        });
      });
      credits = passed.slice(0, -1);
    }
  }

  ascend(rateShare: number): void {
    this.slopes.forEach((units, layer) => {
      units.forEach((slopes, unit) => {
        const [weights = [], squares = []] = [
          this.policy.layers[layer]?.[unit],
          this.squares[layer]?.[unit],
        ];
        slopes.forEach((slope, at) => {
          const square = (squares[at] = MEMORY * (squares[at] ?? 0) + (1 - MEMORY) * slope * slope);
          const weight = weights[at] ?? 0;
          weights[at] =
            weight + RATE * rateShare * (slope / Math.sqrt(square + 1e-8) - DECAY * weight);
        });
        slopes.fill(0);
      });
    });
  }
}
