import { join } from "node:path";
import { findClaims } from "../../src/core/text/claims";
import { readRows } from "../../training/data";

export const SENTENCES = 30;
export const WORDS = { short: 5000, long: 50_000 };

export interface Texts {
  readonly short: string;
  /** It starts with the short source. */
  readonly long: string;
  readonly sentences: readonly string[];
}

/** News articles from RAGTruth and QAGS, end to end, and sentences that language models wrote about the first of them. */
export function textsIn(data: string): Texts {
  const rows = ["ragtruth", "qags"].flatMap((set) =>
    readRows<{ source: string; summary: string }>(join(data, `faithfulness/dev/${set}.jsonl.gz`)),
  );
  const articles = [...new Set(rows.map(({ source }) => source))].join("\n\n");
  const [short, long] = [firstWords(articles, WORDS.short), firstWords(articles, WORDS.long)];
  const claims = rows
    .filter(({ source }) => short.includes(source))
    .flatMap(({ summary }) => findClaims(summary, "plain").map(({ text }) => text))
    .filter((text) => /^\p{Lu}.*\.$/u.test(text));
  const sentences = Array.from(
    { length: SENTENCES },
    (_, at) => claims[Math.floor((at * claims.length) / SENTENCES)] ?? "",
  );
  return { short, long, sentences };
}

/** Another wording for each number: a word is dropped, and once all have been, a word is doubled. */
export function reworded(sentence: string, number: number): string {
  const words = sentence.split(" ");
  const inner = words.length - 2;
  const at = 1 + (number % inner);
  return words
    .toSpliced(at, 1, ...Array<string>(2 * Math.floor(number / inner)).fill(words[at] ?? ""))
    .join(" ");
}

function firstWords(text: string, count: number): string {
  const words = text.match(/\S+\s*/g) ?? [];
  if (words.length < count) throw new Error(`The articles have fewer than ${count} words.`);
  return words.slice(0, count).join("");
}
