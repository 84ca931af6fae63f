import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PreTrainedTokenizer } from "@huggingface/transformers";
import { LRUCache } from "lru-cache";
import { straightQuotes, type Word } from "../core/text/words";

/** A word's piece ids: always at least one. */
export type Tokenizer = (word: Pick<Word, "text" | "spaced">) => readonly number[];

export const MARK = { start: 1, separator: 2, unknown: 3 };

/** No real word comes near this. A checksum or a DNA sequence is told apart by its match feature. */
const LONGEST_WORD = 40;

/** Tokenizes word by word, because Transformers.js gives no character offsets. */
export async function loadTokenizer(folder: string): Promise<Tokenizer> {
  const definition = JSON.parse(await readFile(join(folder, "tokenizer.json"), "utf8")) as object;
  const tokenizer = new PreTrainedTokenizer(definition, {});
  const cache = new LRUCache<string, readonly number[]>({
    max: 50_000,
    memoMethod: (text) => {
      const ids = tokenizer.encode(straightQuotes(text), { add_special_tokens: false });
      return ids.length ? ids : [MARK.unknown];
    },
  });
  return ({ text, spaced }) => cache.memo((spaced ? " " : "") + text.slice(0, LONGEST_WORD));
}
