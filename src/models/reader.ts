import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { Reader, Reading, Thresholds } from "../core/check/reader";
import { modelFolder } from "./folder";
import { openSession } from "./session";
import { loadTokenizer } from "./tokenizer";
import { toTokens, type Tokens } from "./tokens";

type Output = "verdict" | "doubts" | "tags" | "pointers";

/** Enough for a few hundred sentences. More would only make a long editing session grow. */
const CACHE_BYTES = 8e6;

export interface ReaderOptions {
  /** A folder of other models, which holds `reader/`. */
  readonly folder?: string | undefined;
  /** 0 chooses by the machine. */
  readonly threads?: number | undefined;
}

/** Readings are kept by what was read, so an unchanged sentence with unchanged evidence costs no pass. */
export async function loadReader(options: ReaderOptions = {}): Promise<Reader> {
  const folder = modelFolder("reader", options.folder);
  const [run, tokenize, thresholds] = await Promise.all([
    openSession<Output>(folder, options.threads),
    loadTokenizer(folder),
    readFile(join(folder, "thresholds.json"), "utf8"),
  ]);
  const readings = new LRUCache<string, Reading>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ doubts, evidenceTags }) =>
      4 * (doubts.length + 8) * (evidenceTags.length + 50),
  });
  return {
    thresholds: JSON.parse(thresholds) as Thresholds,
    release: () => run.release(),
    async read({ evidence, claim }, signal) {
      const tokens = toTokens([evidence.flatMap(({ words }) => words), claim], tokenize);
      const key = JSON.stringify(tokens);
      const reading = readings.get(key) ?? toReading(await run(tokens, signal), tokens);
      readings.set(key, reading);
      return reading;
    },
  };
}

function toReading(
  { verdict, doubts, tags, pointers }: Record<Output, Float32Array>,
  tokens: Tokens,
): Reading {
  const [evidence = [], claim = []] = tokens.positions;
  const pointer = (from: number): Float32Array => {
    const row = pointers.subarray(from * tokens.ids.length);
    const logits = [0, ...evidence].map((to) => row[to] ?? 0);
    const most = Math.max(...logits);
    const weights = Float32Array.from(logits, (logit) => Math.exp(logit - most));
    const total = weights.reduce((a, b) => a + b);
    return weights.slice(1).map((weight) => weight / total);
  };
  return {
    contradicted: verdict[1] ?? 0,
    silent: verdict[2] ?? 0,
    doubts: claim.map((at) => doubts[at] ?? 0),
    pointers: claim.map(pointer),
    claimTags: claim.map((at) => tags[at] ?? 0),
    evidenceTags: evidence.map((at) => tags[at] ?? 0),
  };
}
