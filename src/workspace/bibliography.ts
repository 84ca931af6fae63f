import { existsSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import type { StudyRecord } from "../core/studies/study";
import { toBibtex } from "../formats/table/bibtex";
import { frontMatterValue } from "./front-matter";
import { inStyleOf, readText, withoutBom } from "./text-file";
import { writeText } from "./write-text";

type Cited = Iterable<readonly [label: string, study: StudyRecord]>;

/** The BibTeX file that a document names in its front matter, or else one named after it. */
export function bibliographyOf(path: string, text = ""): string {
  const named = [frontMatterValue(path, text, "bibliography")]
    .flat()
    .find((name) => typeof name === "string" && /\.bib$/i.test(name));
  return resolve(
    dirname(path),
    typeof named === "string" ? named : `${parse(path).name}.references.bib`,
  );
}

/** The studies that are cited by a Pandoc key, by that key. */
export function keyed(cited: Cited): [key: string, study: StudyRecord][] {
  return [...cited].flatMap(([label, study]) =>
    label.startsWith("@") ? [[label.slice(1), study]] : [],
  );
}

/** Adds the entries that a BibTeX file lacks, and changes nothing that is in it. */
export async function addToBibliography(path: string, cited: Cited): Promise<void> {
  const entries = keyed(cited);
  if (entries.length === 0) return;
  const old = existsSync(path) ? await readText(path) : "";
  const known = new Set(Array.from(old.matchAll(/@\w+\s*[{(]\s*([^\s,]+)/g), ([, key]) => key));
  const added = toBibtex(entries.filter(([key]) => !known.has(key)));
  if (added) await writeText(path, old + inStyleOf(withoutBom(old), `${old ? "\n" : ""}${added}`));
}
