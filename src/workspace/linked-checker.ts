import type { Summary } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import type { Passage, Result, Source } from "../core/check/result";
import { checkDraft } from "../core/draft/check/check-draft";
import { Evidence } from "../core/draft/check/evidence";
import { InputError, messageOf } from "../core/input-error";
import { locate } from "../core/studies/table/locate";
import { whole } from "../core/text/span";
import { draftSettingsFor } from "./draft-file";
import { studiesIn, type StudyReader } from "./load-studies";
import { readStudyBytes } from "./study-files";

export type SummaryChecker = (
  path: string,
  summary: Summary,
  signal?: AbortSignal,
) => Promise<Result>;

export interface Linked {
  /** Named by their paths. */
  readonly sources: readonly Source[];
  readonly studyFiles: readonly string[];
}

/** Reads a summary's studies once, and gives a check against them whose evidence points into their files. */
export async function linkedChecker(
  { sources, studyFiles }: Linked,
  read: StudyReader,
  reader: () => Promise<Reader>,
): Promise<SummaryChecker> {
  // A record that cannot be read shows as a finding on each sentence that cites it.
  const causes: string[] = [];
  const studies = await studiesIn(studyFiles, {
    read,
    onProblem: ({ file, message }) => causes.push(`${file}: ${message}`),
  });
  if (!studies) throw new InputError(causes[0] ?? `${studyFiles.join(", ")}: no study was found`);
  const files = sources.filter(({ name }) => studyFiles.includes(name));
  const others = sources.filter((source) => !files.includes(source));
  const evidence = new Evidence(studies, others);
  const placed = <T extends { evidence: readonly Passage[] }>(item: T): T => ({
    ...item,
    evidence: item.evidence.map((passage) =>
      others.some(({ name }) => name === passage.source) ? passage : inFile(passage, files),
    ),
  });
  return async (path, summary, signal) => {
    const settings = await draftSettingsFor(studyFiles[0] ?? path, path);
    const result = await checkDraft(summary, evidence, { reader, settings, signal });
    return {
      ...result,
      findings: result.findings.map((finding) =>
        placed({ ...finding, fixes: finding.fixes.map(placed) }),
      ),
    };
  };
}

/** A study file's bytes as text, in which to find quotes and to notice a change. It may be a PDF. */
export async function readStudyText(path: string): Promise<string> {
  const bytes = await readStudyBytes(path).catch((error: unknown) => {
    throw new InputError(`${path}: ${messageOf(error)}`);
  });
  return bytes.toString();
}

/** Where a file wraps or encodes a quote past finding, its start stands in. */
function inFile(passage: Passage, files: readonly Source[]): Passage {
  for (const { name, text } of files) {
    const start = text.indexOf(passage.text);
    const found =
      start >= 0 ? { start, end: start + passage.text.length } : locate(passage.text, whole(text));
    if (found) return { ...passage, source: name, start: found.start, end: found.end };
  }
  return { ...passage, source: files[0]?.name ?? passage.source, start: 0, end: 0 };
}
