import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InferenceSession, Tensor } from "onnxruntime-node";
import type { Realizer } from "../core/draft/realize/realize";
import { modelFolder } from "./folder";

export interface StoredWords {
  readonly version: 1;
  readonly words: readonly string[];
}

/** The first words of the list. */
export const MARKS = ["<start>", "<end>"];
const [START, END] = [0, 1];
const MOST_WORDS = 40;

export async function loadRealizer(): Promise<Realizer> {
  const folder = modelFolder("realizer");
  // A step is too small to share between threads.
  const open = (name: string): Promise<InferenceSession> =>
    InferenceSession.create(join(folder, name), { intraOpNumThreads: 1 });
  const [encoder, decoder, stored] = await Promise.all([
    open("encoder.onnx"),
    open("model.onnx"),
    readFile(join(folder, "words.json"), "utf8"),
  ]);
  const { words } = JSON.parse(stored) as StoredWords;
  const row = (ids: readonly number[]): Tensor =>
    new Tensor("int64", BigInt64Array.from(ids, BigInt), [1, ids.length]);
  return {
    async write(skeleton, choose, signal) {
      await setImmediate();
      signal?.throwIfAborted();
      const memory = await encoder.run({ ids: row(skeleton.map((word) => words.indexOf(word))) });
      const written = [START];
      while (written.length <= MOST_WORDS) {
        const { chances } = await decoder.run({ ids: row(written), ...memory });
        const next = choose(Array.from(chances?.data as Float32Array), written.length);
        if (next === END) break;
        written.push(next);
      }
      return written.slice(1).map((id) => words[id] ?? "");
    },
  };
}
