import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { softmax, type Classifier } from "../core/studies/extract/classifier";
import {
  LINK_KINDS,
  PHRASE_TYPES,
  type Extractor,
  type Phrase,
} from "../core/studies/extract/extractor";
import { linksOf } from "../core/studies/extract/links";
import { modelWords } from "../core/studies/extract/model-words";
import { phrasesOf } from "../core/studies/extract/phrases";
import { overlaps, type Range } from "../core/text/span";
import { modelFolder } from "./folder";
import { openSession } from "./session";
import { loadTokenizer } from "./tokenizer";
import { toTokens, type Tokens } from "./tokens";

/** How a classifier is stored: each term with its whole-number weights. */
export interface StoredClassifier {
  readonly version: 1;
  readonly classes: readonly string[];
  readonly unit: number;
  readonly weights: readonly (readonly [string, ...number[]])[];
}

let loading: Promise<Extractor> | undefined;

/** The shipped extractor. It is loaded once, and a failed load is tried again. */
export function loadExtractor(): Promise<Extractor> {
  loading ??= openExtractor(modelFolder("extractor")).catch((error: unknown) => {
    loading = undefined;
    throw new Error(`The study extractor could not be loaded: ${String(error)}`, { cause: error });
  });
  return loading;
}

/** The first and the past-the-end token of each range, after those of the start mark, which stands for an unnamed treatment. */
export function tokenRanges(
  ranges: readonly Range[],
  words: readonly Range[],
  { ids, positions: [firsts = []] }: Tokens,
): [number, number][] {
  const inner = ranges.map((range): [number, number] => [
    firsts[words.findIndex((word) => overlaps(word, range))] ?? 0,
    firsts[words.findLastIndex((word) => overlaps(word, range)) + 1] ?? ids.length - 1,
  ]);
  return [[0, 1], ...inner];
}

async function openExtractor(folder: string): Promise<Extractor> {
  const [encode, linker, tokenize, designs, roles] = await Promise.all([
    openSession<"edges" | "types" | "states">(folder),
    InferenceSession.create(join(folder, "links.onnx"), { intraOpNumThreads: 1 }),
    loadTokenizer(folder),
    loadClassifier(join(folder, "designs.json")),
    loadClassifier(join(folder, "roles.json")),
  ]);
  const read: Extractor["read"] = async (sentence, signal) => {
    const words = modelWords(sentence);
    const tokens = toTokens([words], tokenize);
    const { edges, types, states } = await encode(tokens, signal);
    const tagged = words.map((word, index) => {
      const at = tokens.positions[0]?.[index] ?? 0;
      return {
        ...word,
        edges: chances(edges, at, 3),
        types: chances(types, at, PHRASE_TYPES.length),
      };
    });
    const phrases = phrasesOf(sentence, tagged);
    if (!phrases.length) return { phrases, links: [] };
    const ranges = tokenRanges(phrases, words, tokens);
    const { links } = await linker.run({
      states: new Tensor(states, [1, tokens.ids.length, states.length / tokens.ids.length]),
      ranges: new Tensor(BigInt64Array.from(ranges.flat(), BigInt), [1, ranges.length, 2]),
    });
    const row = (phrase?: Phrase): number => (phrase ? phrases.indexOf(phrase) + 1 : 0);
    const between = (from: Phrase | undefined, to: Phrase): number[] =>
      chances(links?.data as Float32Array, row(from) * ranges.length + row(to), LINK_KINDS.length);
    return { phrases, links: linksOf(phrases, between) };
  };
  return { read, designs, roles };
}

export async function loadClassifier(path: string): Promise<Classifier> {
  const { classes, unit, weights } = JSON.parse(await readFile(path, "utf8")) as StoredClassifier;
  return {
    classes,
    weights: new Map(weights.map(([term, ...row]) => [term, row.map((weight) => weight * unit)])),
  };
}

function chances(logits: Float32Array, row: number, width: number): number[] {
  return softmax(Array.from(logits.subarray(row * width, (row + 1) * width)));
}
