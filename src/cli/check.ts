import { relative } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { checkSummary } from "../core/check/check-summary";
import { preferredFixes } from "../core/check/to-result";
import type { Reader } from "../core/check/reader";
import { SourceIndex } from "../core/check/source-index";
import { InputError, messageOf } from "../core/input-error";
import { loadReader } from "../models/reader";
import { studyFilesAmong } from "../workspace/draft-file";
import { isMarkdown } from "../workspace/file-names";
import { findSources } from "../workspace/find-sources";
import { linkedChecker, readStudyText, type SummaryChecker } from "../workspace/linked-checker";
import { readText } from "../workspace/text-file";
import { checkBatch } from "./check-batch";
import { describeFindings, type Checked } from "./check-report";
import { fail, noteFindings } from "./exit";
import { IN_A_TERMINAL } from "./load-studies";

export interface CheckOptions {
  readonly source?: readonly string[];
  readonly format: "text" | "json";
  readonly fix?: boolean;
  readonly batch?: string;
}

/** `sourcebound check`. A file that cannot be checked is named, and costs no other. */
export async function check(summaries: readonly string[], options: CheckOptions): Promise<void> {
  if (!options.batch === !summaries.length)
    throw new InputError("give either summary files or --batch FILE");
  if (options.batch) return checkBatch(options.batch, await loadReader());

  let reader: Promise<Reader> | undefined;
  const results: object[] = [];
  for (const path of summaries) {
    try {
      const checked = await checkFile(path, options, () => (reader ??= loadReader()));
      noteFindings(checked.result.findings.length);
      if (options.format === "text") process.stdout.write(describeFindings(checked));
      results.push({ id: path, ...checked.result });
    } catch (error) {
      fail(error);
      results.push({ id: path, error: messageOf(error) });
    }
  }
  if (options.format === "json") process.stdout.write(JSON.stringify({ results }, null, 2) + "\n");
}

/** With `--fix`, the result is that of the mended file. */
async function checkFile(
  path: string,
  options: CheckOptions,
  reader: () => Promise<Reader>,
): Promise<Checked> {
  const original = await readText(path);
  const names = await sourceNames(path, original, options);
  const studyFiles = studyFilesAmong(names, path, original);
  const sources = await Promise.all(
    names.map(async (name) => ({
      name,
      text: await (studyFiles.includes(name) ? readStudyText(name) : readText(name)),
    })),
  );
  const checker = studyFiles.length
    ? await linkedChecker({ sources, studyFiles }, IN_A_TERMINAL.read, reader)
    : plainChecker(new SourceIndex(sources), reader);
  const run = async (text: string): Promise<Checked> => {
    const summary = { text, markup: isMarkdown(path) ? "markdown" : "plain" } as const;
    const result = await checker(path, summary).catch((error: unknown) => {
      throw new InputError(`${path}: ${messageOf(error)}`);
    });
    return { path, text, sources, result, mended: 0 };
  };
  const first = await run(original);
  const { fixed, findings } = first.result;
  if (!options.fix || fixed === original) return first;
  if ((await readText(path)) !== original)
    throw new InputError(`${path}: changed while it was checked, so it was not fixed`);
  await writeFileAtomic(path, fixed);
  return { ...(await run(fixed)), mended: preferredFixes(findings).length };
}

function plainChecker(index: SourceIndex, reader: () => Promise<Reader>): SummaryChecker {
  return async (_, summary) => checkSummary(summary, index, await reader());
}

async function sourceNames(
  path: string,
  text: string,
  { source }: CheckOptions,
): Promise<readonly string[]> {
  const names = source ?? (await findSources(path, text)).map((found) => relative(".", found));
  if (!names.length) {
    throw new InputError(
      `${path}: no source found; give --source FILE, or name the pair NAME.summary.md and NAME.source.txt`,
    );
  }
  return names;
}
