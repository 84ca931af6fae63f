import { once } from "node:events";
import { isAbout, type Vocabulary } from "../core/studies/concepts";
import { InputError } from "../core/input-error";
import type { Study } from "../core/studies/study";
import { toCsv } from "../formats/table/csv";
import { toMarkdown } from "../formats/table/markdown";
import { loadVocabulary } from "../models/vocabulary";
import { oneLine } from "./exit";
import { loadStudies } from "./load-studies";
import { describeStudies } from "./studies-report";

export interface StudiesOptions {
  readonly about?: string;
  readonly format: keyof typeof PRINTERS;
  readonly keepDuplicates?: boolean;
}

const PRINTERS = {
  table: (all) => describeStudies(all, process.stdout.isTTY ? process.stdout.columns : Infinity),
  markdown: (all) => [toMarkdown(all)],
  csv: (all) => [toCsv(all)],
  json: printJson,
} satisfies Record<string, (all: readonly Study[]) => Iterable<string>>;

/** `sourcebound studies`. */
export async function studies(paths: readonly string[], options: StudiesOptions): Promise<void> {
  const { about } = options;
  if (about?.trim() === "") throw new InputError("--about needs a topic");
  const all = await loadStudies(paths, options);
  if (!all) return;
  const shown = about ? onTopic(all, about, await loadVocabulary()) : all;
  if (about && !shown.some((study) => study.findings.length > 0))
    process.stderr.write(`sourcebound: no study reports a result about "${oneLine(about)}"\n`);
  for (const piece of PRINTERS[options.format](shown))
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

/** A study with no results stays if its title names the topic, so that a retracted one is still seen. */
function onTopic(all: readonly Study[], topic: string, vocabulary: Vocabulary): Study[] {
  const names = (text: string): boolean => isAbout(text, topic, vocabulary);
  return all.flatMap((study) => {
    const findings = study.findings.filter(
      ({ exposure, outcome }) => names(exposure.name) || names(outcome.name),
    );
    const stays = findings.length > 0 || (study.findings.length === 0 && names(study.title));
    return stays ? [{ ...study, findings }] : [];
  });
}

/** A study a line, so that no string holds them all. */
function* printJson(all: readonly Study[]): Generator<string> {
  yield '{"studies": [';
  for (const [index, study] of all.entries()) yield `${index ? "," : ""}\n${JSON.stringify(study)}`;
  yield "\n]}\n";
}
