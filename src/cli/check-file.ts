import { relative } from "node:path";
import { withoutAccepted, type Reviewed } from "../core/check/accepted";
import { checkSummary } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import { SourceIndex } from "../core/check/source-index";
import { preferredFixes } from "../core/check/to-result";
import { InputError, messageOf } from "../core/input-error";
import { readAcceptances } from "../workspace/accepted-file";
import { studyFilesAmong } from "../workspace/draft-file";
import { markupOf } from "../workspace/file-names";
import { findSources } from "../workspace/find-sources";
import { linkedChecker, type SummaryChecker } from "../workspace/linked-checker";
import { readSource, type ReadSource } from "../workspace/read-source";
import { readText } from "../workspace/text-file";
import { writeText } from "../workspace/write-text";
import { IN_A_TERMINAL } from "./load-studies";

export interface Checked {
  readonly path: string;
  readonly text: string;
  readonly sources: readonly ReadSource[];
  readonly result: Reviewed;
  /** How many fixes were written to the file. */
  readonly mended: number;
}

/** A summary that could not be checked. */
export interface Failed {
  readonly path: string;
  readonly cause: string;
}

export interface FileOptions {
  readonly source?: readonly string[];
  readonly fix?: boolean;
}

/** Checks files one after another. With `fix`, a result is that of the mended file. */
export function fileChecker(
  options: FileOptions,
  reader: () => Promise<Reader>,
): (path: string) => Promise<Checked> {
  // Summaries in a row often share their sources, and a long PDF is slow to read.
  let last: { key: string; sources: ReadSource[]; checker: SummaryChecker } | undefined;
  return async (path) => {
    const original = await readText(path);
    const acceptances = await readAcceptances(path);
    const names = await sourceNames(path, original, options);
    const studyFiles = studyFilesAmong(names, path, original);
    const key = JSON.stringify([names, studyFiles]);
    if (last?.key !== key) last = { key, ...(await prepare(names, studyFiles, reader)) };
    const { sources, checker } = last;
    const run = async (text: string): Promise<Checked> => {
      const result = await checker(path, { text, markup: markupOf(path) }).catch(
        (error: unknown) => {
          throw new InputError(`${path}: ${messageOf(error)}`);
        },
      );
      return { path, text, sources, result: withoutAccepted(result, text, acceptances), mended: 0 };
    };
    const first = await run(original);
    const { fixed, findings } = first.result;
    if (!options.fix || fixed === original) return first;
    if ((await readText(path)) !== original)
      throw new InputError(`${path}: changed while it was checked, so it was not fixed`);
    await writeText(path, fixed);
    return { ...(await run(fixed)), mended: preferredFixes(findings).length };
  };
}

async function prepare(
  names: readonly string[],
  studyFiles: readonly string[],
  reader: () => Promise<Reader>,
): Promise<{ sources: ReadSource[]; checker: SummaryChecker }> {
  const sources = await Promise.all(names.map((name) => readSource(name)));
  if (studyFiles.length) {
    const checker = await linkedChecker({ sources, studyFiles }, IN_A_TERMINAL.read, reader);
    return { sources, checker };
  }
  const index = new SourceIndex(sources);
  return { sources, checker: async (_, summary) => checkSummary(summary, index, await reader()) };
}

async function sourceNames(
  path: string,
  text: string,
  { source }: FileOptions,
): Promise<readonly string[]> {
  const names = source ?? (await findSources(path, text)).map((found) => relative(".", found));
  if (!names.length) {
    throw new InputError(
      `${path}: no source found; give --source FILE, or name the pair NAME.summary.md and NAME.source.txt`,
    );
  }
  return names;
}
