import type { StudyRecord } from "../../core/studies/study";
import { onOneLine } from "./lines";

const COMMANDS: Partial<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts braces even after a backslash.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

export function toBibtex(entries: readonly (readonly [key: string, study: StudyRecord])[]): string {
  return entries.map(([key, study]) => entryOf(key, study)).join("\n");
}

function entryOf(
  key: string,
  { authors, title, id, journal, year, doi, pmid }: StudyRecord,
): string {
  const fields = {
    author: authors
      ?.map((name) => (name.includes(",") ? asText(name) : `{${asText(name)}}`))
      .join(" and "),
    // The inner braces keep the capitals of "LDL".
    title: `{${asText(title || `Study ${id}`)}}`,
    journal: journal && asText(journal),
    year: year?.toString(),
    doi: doi?.replace(/[{}\\]/g, encodeURIComponent),
    pmid: pmid && asText(pmid),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `  ${name} = {${value}},\n` : [],
  );
  return `@article{${key},\n${lines.join("")}}\n`;
}

function asText(text: string): string {
  return onOneLine(text).replace(/[\\~^{}&%$#_]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`);
}
