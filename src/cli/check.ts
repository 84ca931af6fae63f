import { resolve } from "node:path";
import type { Reader } from "../core/check/reader";
import { withStrictness, type Strictness } from "../core/check/strictness";
import { InputError, messageOf } from "../core/input-error";
import { loadReader } from "../models/reader";
import { findSummaries } from "../workspace/find-summaries";
import { checkBatch } from "./check-batch";
import { fileChecker, type Checked, type Failed, type FileOptions } from "./check-file";
import { describeFindings } from "./check-report";
import { toSarif } from "./check-sarif";
import { fail, noteFindings } from "./exit";

export interface CheckOptions extends FileOptions {
  readonly format: "text" | "json" | "sarif";
  readonly strictness: Strictness;
  readonly threads?: number;
  readonly models?: string;
  readonly batch?: string;
}

/** `sourcebound check`. A file that cannot be checked is named, and costs no other. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  if (!options.batch === !paths.length)
    throw new InputError("give either summary files or --batch FILE");
  if (options.batch && options.format === "sarif")
    throw new InputError("--batch prints JSON Lines, not SARIF");
  if (options.batch) return checkBatch(options.batch, await readerFor(options));

  let reader: Promise<Reader> | undefined;
  const checkFile = fileChecker(options, () => (reader ??= readerFor(options)));
  const outcomes: (Checked | Failed)[] = [];
  const failed = (path: string, error: unknown): [] => {
    fail(error);
    outcomes.push({ path, cause: messageOf(error) });
    return [];
  };
  const seen = new Set<string>();
  for (const given of paths) {
    const found = await findSummaries(given, options.source).catch((e: unknown) =>
      failed(given, e),
    );
    for (const path of found.filter((each) => !seen.has(resolve(each)))) {
      seen.add(resolve(path));
      try {
        const checked = await checkFile(path);
        noteFindings(checked.result.findings.length);
        if (options.format === "text") process.stdout.write(describeFindings(checked));
        else outcomes.push(checked);
      } catch (error) {
        failed(path, error);
      }
    }
  }
  if (options.format === "text") return;
  const report = options.format === "sarif" ? toSarif(outcomes) : { results: outcomes.map(toJson) };
  process.stdout.write(JSON.stringify(report, null, 2) + "\n");
}

async function readerFor({ models, threads, strictness }: CheckOptions): Promise<Reader> {
  const reader = await loadReader({ folder: models, threads }).catch((error: unknown) => {
    throw new InputError(`The model would not load: ${messageOf(error)}`);
  });
  return withStrictness(reader, strictness);
}

function toJson(outcome: Checked | Failed): object {
  return { id: outcome.path, ...("cause" in outcome ? { error: outcome.cause } : outcome.result) };
}
