import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Result } from "../../src/core/check/result";
import type { Span } from "../../src/core/text/span";
import { readRows, toJsonLines } from "../../training/data";

export interface Labelled extends Span {
  readonly kind: string;
  readonly replacement?: string;
}

/** A summary with the labels that people gave it. Offsets are UTF-16 units. */
export interface Row {
  readonly id: string;
  readonly source: string;
  readonly summary: string;
  readonly faithful: boolean;
  readonly spans: readonly Labelled[];
  readonly entities: readonly Labelled[];
  readonly corrected?: string;
  /** The id of the faithful row that this is a minimal edit of. */
  readonly pair?: string;
  readonly system?: string;
  readonly faithful_unanimous?: boolean;
  readonly reference?: string;
}

export interface Checked extends Row {
  readonly result: Result;
}

export function rowsOf(data: string, set: string): Row[] {
  type Stored = Omit<Row, "spans" | "entities"> & Partial<Row>;
  return readRows<Stored>(join(data, "faithfulness", `${set}.jsonl.gz`)).map((row) => {
    // The sets count code points.
    const units = (points: number): number =>
      Array.from(row.summary).slice(0, points).join("").length;
    const inUnits = (spans: readonly Labelled[] = []): Labelled[] =>
      spans.map((span) => ({ ...span, start: units(span.start), end: units(span.end) }));
    return { ...row, spans: inUnits(row.spans), entities: inUnits(row.entities) };
  });
}

/** Each row with what the built command line says of it. */
export function checked(rows: readonly Row[], options: readonly string[] = []): Checked[] {
  const folder = mkdtempSync(join(tmpdir(), "sourcebound-bench-"));
  try {
    const file = join(folder, "pairs.jsonl");
    writeFileSync(file, toJsonLines(rows.map(({ source, summary }) => ({ source, summary }))));
    const command = [join(__dirname, "../../dist/cli.js"), "check", "--batch", file, ...options];
    const done = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 29 });
    if (done.status !== 0 && done.status !== 1) throw new Error(done.stderr);
    const lines = done.stdout.split("\n");
    return rows.map((row, at) => ({ ...row, result: JSON.parse(lines[at] ?? "") as Result }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
