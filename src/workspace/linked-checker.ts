import type { Summary } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import type { Passage, Result, Source } from "../core/check/result";
import { checkDraft } from "../core/draft/check/check-draft";
import { Evidence } from "../core/draft/check/evidence";
import { InputError } from "../core/input-error";
import { draftSettingsFor } from "./draft-file";
import { studiesIn, type StudyReader } from "./load-studies";
import { placer } from "./place-quotes";

export type SummaryChecker = (
  path: string,
  summary: Summary,
  signal?: AbortSignal,
) => Promise<Result>;

export interface Linked {
  /** As `readSource` gives them, named by their paths. */
  readonly sources: readonly Source[];
  readonly studyFiles: readonly string[];
  /** The folders that settings must be in, if the workspace is not trusted. */
  readonly within?: readonly string[];
}

/** Reads a summary's studies once, and gives a check against them whose evidence points into their files. */
export async function linkedChecker(
  { sources, studyFiles, within }: Linked,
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
  const inFile = placer(studies, files);
  const placed = <T extends { evidence: readonly Passage[] }>(item: T): T => ({
    ...item,
    evidence: item.evidence.map((passage) =>
      others.some(({ name }) => name === passage.source) ? passage : inFile(passage),
    ),
  });
  return async (path, summary, signal) => {
    const settings = await draftSettingsFor(studyFiles[0] ?? path, { summary: path, within });
    const result = await checkDraft(summary, evidence, { reader, settings, signal });
    return {
      ...result,
      sentences: result.sentences.map(placed),
      findings: result.findings.map((finding) =>
        placed({ ...finding, fixes: finding.fixes.map(placed) }),
      ),
    };
  };
}
