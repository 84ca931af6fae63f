/** Measures the built checker. Usage: npm run bench -- DATA_FOLDER [--limit ROWS] [--strictness LEVEL] [--no-baseline] */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { globSync } from "tinyglobby";
import { loadReader } from "../../src/models/reader";
import { readRows } from "../../training/data";
import { seeded } from "../../training/random";
import { rougeL } from "../rouge";
import { bootstrap, described, mean, meanOf, type Estimate } from "./bootstrap";
import { BANDS, calibration } from "./calibration";
import { detection, entityDetection, pairRanking, spanDetection, type Detected } from "./detection";
import { changing, fixing } from "./fixes";
import { checked, rowsOf, type Checked, type Row } from "./rows";
import { bySurface } from "./surface";

const SETS = "ragtruth bump summedits defacto cliff qags xsum_maynez faceval_domains".split(" ");
const SYSTEMS = ["PtGen", "TConvS2S", "TranS2S", "BERTS2S"];
const CORRECTED = ["bump", "summedits", "defacto"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: "string", default: "Infinity" },
    strictness: { type: "string", default: "normal" },
    "no-baseline": { type: "boolean" },
  },
});

async function main(data: string | undefined): Promise<void> {
  if (!data) throw new Error("Give the folder of the public data.");
  const sample = (rows: readonly Row[]): Row[] => {
    const kept = new Set(seeded(0).shuffled(rows).slice(0, Number(values.limit)));
    return rows.filter((row) => kept.has(row));
  };
  const check = (rows: readonly Row[]): Checked[] =>
    checked(sample(rows), ["--strictness", values.strictness]);
  const sets = new Map([...SETS, "xent"].map((set) => [set, check(rowsOf(data, `dev/${set}`))]));
  const rowsIn = (...names: string[]): Checked[] => names.flatMap((set) => sets.get(set) ?? []);

  reportDetection("Sourcebound", sets);
  console.log("\n## Fixes");
  const corrected = rowsIn(...CORRECTED).filter((row) => row.faithful || row.corrected);
  print("with a known correction", bootstrap(corrected, fixing));
  const faithful = rowsIn(...CORRECTED, "ragtruth").filter((row) => row.faithful);
  print("faithful", bootstrap(faithful, changing));

  console.log("\n## Confidence");
  const marked = [...corrected, ...rowsIn("ragtruth")];
  for (const [band, least] of BANDS.entries())
    print(
      `from ${least}`,
      bootstrap(marked, (rows) => calibration(rows, band)),
    );

  console.log("\n## BART's XSum summaries");
  const outputs = check(unseenInTraining(rowsOf(data, "chen2021_outputs"), data));
  const scored = outputs.map((row) => ({
    ...row,
    before: 100 * rougeL(row.summary, row.reference ?? ""),
    after: 100 * rougeL(row.result.fixed, row.reference ?? ""),
  }));
  print(
    `${outputs.length} rows`,
    bootstrap(scored, (rows) => ({
      ...changing(rows),
      "ROUGE-L before": mean(rows.map(({ before }) => before)),
      "ROUGE-L after": mean(rows.map(({ after }) => after)),
    })),
  );

  if (values["no-baseline"]) return;
  const reader = await loadReader();
  const baseline = new Map<string, Detected[]>();
  for (const [set, rows] of sets) baseline.set(set, await bySurface(rows, reader));
  reportDetection("Surface match", baseline);
}

function reportDetection(title: string, sets: ReadonlyMap<string, readonly Detected[]>): void {
  console.log(`\n## ${title}: percentages, with 95% intervals`);
  const rowsIn = (set: string): readonly Detected[] => sets.get(set) ?? [];
  const each = SETS.map((set) => {
    const estimates = bootstrap(rowsIn(set), detection);
    print(`${set} (${rowsIn(set).length})`, estimates);
    return estimates;
  });
  const names = ["auc", "bacc", "false alarms"];
  print(
    "mean",
    Object.fromEntries(names.map((name) => [name, meanOf(each.flatMap((e) => e[name] ?? []))])),
  );
  print("ragtruth", bootstrap(rowsIn("ragtruth"), spanDetection));
  print("bump", bootstrap(rowsIn("bump"), pairRanking));
  print("xent entities", bootstrap(rowsIn("xent"), entityDetection));
  for (const name of SYSTEMS) {
    const rows = rowsIn("xsum_maynez")
      .filter(({ system }) => system?.toLowerCase() === name.toLowerCase())
      .map((row) => ({ ...row, faithful: !!row.faithful_unanimous }));
    print(name, bootstrap(rows, detection));
  }
}

/** Leaves out every article that any training set holds. Sets differ in spacing and case, so articles are known by their first letters. */
function unseenInTraining(rows: readonly Row[], data: string): Row[] {
  const opening = ({ source }: Row): string =>
    source
      .slice(0, 400)
      .toLowerCase()
      .replace(/[^a-z]/g, "")
      .slice(0, 120);
  const cwd = join(data, "faithfulness");
  const files = globSync("{train,claims,pairs}/*.jsonl.gz", { cwd, absolute: true });
  const seen = new Set(files.flatMap((file) => readRows<Row>(file).map(opening)));
  return rows.filter((row) => !seen.has(opening(row)));
}

function print(label: string, estimates: Readonly<Record<string, Estimate>>): void {
  const figures = Object.entries(estimates).map(([name, each]) => `${name} ${described(each)}`);
  console.log(`${label}: ${figures.join(", ")}`);
}

void main(positionals[0]);
