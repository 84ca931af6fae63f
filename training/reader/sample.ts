/** Prints the public rows that the reader learns from, as JSON Lines. Usage: sample.ts DATA_FOLDER */
import { join } from "node:path";
import { readRows, toJsonLines } from "../data";
import { seeded } from "../random";
import type { Row } from "./row";

interface Share {
  readonly set: string;
  readonly rows: number;
  readonly keep?: (row: Row) => boolean;
}

const SHARES: readonly Share[] = [
  { set: "train/defacto", rows: 1481 },
  { set: "train/xent", rows: 392 },
  { set: "train/fib", rows: 828, keep: (row) => !!row.system?.endsWith("_gold") },
  { set: "train/goyal21", rows: 132 },
  { set: "train/summeval", rows: 250, keep: (row) => !row.faithful && (row.score ?? 5) < 3.5 },
  { set: "train/storysumm", rows: 94 },
  { set: "train/lfqa", rows: 250, keep: (row) => /doc|webgpt/.test(row.system ?? "") },
  { set: "train/llm_trials", rows: 150, keep: (row) => row.faithful === true },
  { set: "train/llm_leaderboard", rows: 1600, keep: (row) => (row.score ?? 0) >= 0.9 },
  { set: "train/llm_news", rows: 1500, keep: (row) => row.system !== "llama" },
  { set: "claims/wice", rows: 450, keep: (row) => row.faithful === true || !!row.spans?.length },
  { set: "claims/factcg", rows: 1000 },
  { set: "claims/fm2", rows: 1200 },
  { set: "claims/fever_symmetric", rows: 600 },
  { set: "pairs/cnndm", rows: 800 },
  { set: "pairs/pmc_trials", rows: 250 },
  { set: "pairs/scitldr", rows: 250 },
  { set: "pairs/cochrane", rows: 100 },
  { set: "pairs/mtsdialog", rows: 300 },
];

/** The sets count code points and JavaScript counts UTF-16 units; without astral characters the two agree. */
const ASTRAL = /[\u{10000}-\u{10FFFF}]/u;

const random = seeded(1);
for (const { set, rows, keep = () => true } of SHARES) {
  const usable = readRows<Row>(
    join(process.argv[2] ?? "", "faithfulness", `${set}.jsonl.gz`),
  ).filter(
    (row) => keep(row) && row.source.length < 12_000 && !ASTRAL.test(row.source + row.summary),
  );
  const chosen = random.shuffled(usable).slice(0, rows);
  process.stdout.write(toJsonLines(chosen.map((row) => ({ ...row, set }))));
}
