/** What the timings of `sourcebound studies` share. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toJsonLines } from "../training/data";
import { healthRows } from "../training/extractor/rows";
import { seeded } from "../training/random";

const CLI = join(__dirname, "../dist/cli.js");
const PRINT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** A fixed sample of real abstracts. */
export function abstracts(data: string | undefined, count: number): string[] {
  if (!data) throw new Error("Give the folder of the public data.");
  const texts = healthRows(data, "abstract_pool").map(({ text }) => text);
  return seeded(0).shuffled(texts).slice(0, count);
}

/** Runs the built command on the texts, from start-up to the last line of JSON. */
export function timeStudies(texts: readonly string[]): { seconds: number; megabytes: number } {
  const folder = mkdtempSync(join(tmpdir(), "sourcebound-bench-"));
  try {
    const file = join(folder, "abstracts.jsonl");
    writeFileSync(file, toJsonLines(texts.map((text, id) => ({ id: String(id), text }))));
    const command = ["--import", PRINT_PEAK, CLI, "studies", file, "--format", "json"];
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, command, {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(stderr);
    const kilobytes = Number(stderr.trim().split("\n").at(-1));
    return { seconds: (performance.now() - started) / 1000, megabytes: kilobytes / 1024 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
