/**
 * Times five bullets from a saved table of 200 studies, to set beside HHEM's time for one summary.
 * Usage: npx tsx bench/drafts/speed.ts DATA_FOLDER
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { draft } from "../../src/core/draft/draft";
import { DEFAULT_SETTINGS } from "../../src/core/draft/settings";
import type { Study } from "../../src/core/studies/study";
import { printTable } from "../../src/formats/table/json";
import { loadDraftModels } from "../../src/models/drafter";
import { topicsIn } from "../../training/selector/topics";

const STUDIES = 200;
const RUNS = 3;

async function main(data: string | undefined): Promise<void> {
  if (!data) throw new Error("Give the folder of the public data.");
  const real = (await topicsIn(data, "held-out")).flatMap(({ studies }) => studies);
  // With one exposure in all of them, every row is a candidate, which is the slowest case.
  const studies = Array.from({ length: STUDIES }, (_, at): Study[] =>
    real
      .slice(at % real.length)
      .slice(0, 1)
      .map((study) => ({
        ...study,
        id: String(at),
        findings: study.findings.map((row) => ({
          ...row,
          exposure: { ...row.exposure, name: "garlic" },
        })),
      })),
  ).flat();
  const folder = mkdtempSync(join(tmpdir(), "sourcebound-bench-"));
  try {
    const table = join(folder, "all.studies.json");
    writeFileSync(table, printTable({ renamings: [], studies: studies.map((read) => ({ read })) }));
    const command = await fastest(() =>
      execFileSync(process.execPath, [join(__dirname, "../../dist/cli.js"), "draft", table]),
    );
    const drafter = { ...(await loadDraftModels()), settings: DEFAULT_SETTINGS };
    const { bullets } = await draft(studies, {}, drafter);
    const loaded = await fastest(() => draft(studies, {}, drafter));
    console.log(
      `${bullets.length} bullets, ${bullets.flatMap(({ sentences }) => sentences).length} sentences, from ${studies.length} studies`,
    );
    console.log(`The whole command: ${command} ms. With the models loaded: ${loaded} ms.`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function fastest(action: () => unknown): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await action();
    least = Math.min(least, performance.now() - started);
  }
  return Math.round(least);
}

void main(process.argv[2]);
