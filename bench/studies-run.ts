/** What the timings of `sourcebound studies` share. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toJsonLines } from "../training/data";
import { healthRows } from "../training/extractor/rows";
import { seeded } from "../training/random";

const CLI = join(__dirname, "../dist/cli.js");
/** Loaded by each process. The readers are killed, so they cannot wait for their exit. */
const PRINT_PEAK = `const print = () => console.error(process.pid, process.resourceUsage().maxRSS);
  process.on("exit", print);
  setInterval(print, 500).unref();`;

/** A fixed sample of real abstracts. */
export function abstracts(data: string | undefined, count: number): string[] {
  if (!data) throw new Error("Give the folder of the public data.");
  const texts = healthRows(data, "abstract_pool").map(({ text }) => text);
  return seeded(0).shuffled(texts).slice(0, count);
}

/** Runs the built command on the texts, from start-up to the last line of JSON. Memory is the sum of its processes' peaks. */
export function timeStudies(texts: readonly string[]): { seconds: number; megabytes: number } {
  const folder = mkdtempSync(join(tmpdir(), "sourcebound-bench-"));
  try {
    const file = join(folder, "abstracts.jsonl");
    writeFileSync(file, toJsonLines(texts.map((text, id) => ({ id: String(id), text }))));
    const command = [CLI, "studies", file, "--format", "json"];
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, command, {
      encoding: "utf8",
      env: {
        ...process.env,
        NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`,
      },
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(stderr);
    const lines = stderr.trim().split("\n");
    const peaks = new Map(lines.map((line) => line.split(" ") as [string, string]));
    const kilobytes = [...peaks.values()].reduce((sum, peak) => sum + Number(peak), 0);
    return { seconds: (performance.now() - started) / 1000, megabytes: kilobytes / 1024 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
