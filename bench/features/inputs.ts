import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../test/harness/folders";
import { readRows, toJsonLines } from "../../training/data";
import { abstracts } from "../studies-run";

/** Files of each kind: 1 is the usual size. */
export interface Inputs {
  readonly folder: string;
  readonly summary: string;
}

export const SUMMARY = "news.summary.md";
const ARTICLES = 2;
const ABSTRACTS = 20;

/** News articles end to end, with what editors wrote about them, and real abstracts. */
export function inputsOf(data: string, size: number): Inputs {
  const file = join(data, "faithfulness/pairs/cnndm.jsonl.gz");
  const rows = readRows<{ source: string; summary: string }>(file).slice(-ARTICLES * size);
  const source = rows.map((row) => row.source).join("\n\n");
  const summary = rows.flatMap((row) => row.summary.split("\n")).join("\n\n");
  const studies = abstracts(data, (ABSTRACTS + 2) * size).map((text, id) => ({ id, text }));
  const folder = temporaryFolder({
    [SUMMARY]: summary,
    "news.source.txt": source,
    "line.txt": source.replace(/[.!?\n]/g, " "),
    "page.html": `<p>${source.replaceAll("<", "&lt;").replaceAll("\n", "</p><p>")}</p>`,
    "paper.pdf": readFileSync(join(data, "exports/pdf/PMC4675066.pdf")),
    "paper.md": "Vitamin D was measured in all participants.",
    "old.jsonl": toJsonLines(studies.slice(0, ABSTRACTS * size)),
    "new.jsonl": toJsonLines(studies.slice(ABSTRACTS * size)),
  });
  return { folder, summary };
}
