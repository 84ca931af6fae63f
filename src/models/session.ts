import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { threadCount } from "./threads";
import type { Tokens } from "./tokens";

/** Runs a model on one sequence, and gives each named output as a flat array. */
export interface Session<Output extends string> {
  (
    tokens: Pick<Tokens, "ids" | "features">,
    signal?: AbortSignal,
  ): Promise<Record<Output, Float32Array>>;
  release(): Promise<void>;
}

export async function openSession<Output extends string>(
  folder: string,
  threads?: number,
): Promise<Session<Output>> {
  const session = await InferenceSession.create(join(folder, "model.onnx"), {
    intraOpNumThreads: threadCount(threads),
    extra: {
      // Threads wait hot within a pass, and sleep once it ends.
      session: { force_spinning_stop: "1" },
      // This fused operator is several times slower than its parts.
      optimization: { disable_specified_optimizers: "SkipLayerNormFusion" },
    },
  });
  const row = (values: readonly number[]): Tensor =>
    new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  const run = async (
    { ids, features }: Pick<Tokens, "ids" | "features">,
    signal?: AbortSignal,
  ): Promise<Record<Output, Float32Array>> => {
    // A pass blocks the event loop, so edits and cancellations get their turn first.
    await setImmediate();
    signal?.throwIfAborted();
    const outputs = await session.run({ ids: row(ids), features: row(features) });
    const arrays = Object.entries(outputs).map(([name, { data }]) => [name, data]);
    return Object.fromEntries(arrays) as Record<Output, Float32Array>;
  };
  return Object.assign(run, { release: () => session.release() });
}
