import { MOST_RECORDS } from "../limits";
import { RETRACTION_LINK, type Fields } from "./record";
import { taggedRecords, type Tags } from "./tagged";

const LAYOUT = { line: /^([A-Z][A-Z\d]) {1,2}-(?:\s+(.*))?$/s, firstTag: "TY", lastTag: "ER" };
const RETRACTION = new RegExp(`\\b${RETRACTION_LINK}:? \\p{Lu}`, "u");

export function isRis(text: string): boolean {
  return /^TY {1,2}- /m.test(text) || /^ER {2}-/m.test(text);
}

/** What stands between the records, whose own notes may quote any other format. */
export function outsideRis(text: string): string {
  const [above = "", ...records] = text.split(/^TY {1,2}- /m, MOST_RECORDS);
  return [above, ...records.map((record) => record.split(/^ER {1,2}-/m, 2)[1])].join("\n");
}

export function* readRis(text: string): Generator<Fields> {
  for (const tags of taggedRecords(text, LAYOUT)) {
    const each = (...names: string[]): string[] => names.flatMap((name) => tags.all(name));
    yield {
      title: tags.first("TI", "T1", "CT", "BT", "ST"),
      abstract: tags.all("AB", "N2").join("\n\n"),
      date: tags.first("PY", "Y1", "DA"),
      doi: tags.first("DO", "DI"),
      pmid: pmidOf(tags),
      notes: each("UR", "L2", "L3", "C3", "N1", "AN").join("\n"),
      authors: tags.all("AU", "A1").flatMap((names) => names.split("\n")),
      journal: tags.first("JF", "T2", "JO", "JA", "J2"),
      types: each("M3", "PT").flatMap((types) => types.split(/[;\n]/)),
      retracted: each("N1").some((note) => RETRACTION.test(note)),
    };
  }
}

/** An accession number is a PMID only in a record from PubMed. Scopus keeps the PMID in C2. */
function pmidOf(tags: Tags): string | undefined {
  const database = [tags.first("DB"), tags.first("DP")].join(" ");
  if (/scopus/i.test(database)) return tags.first("C2");
  const isPubmed = /pubmed|medline|\bNLM\b/i.test(database) && !/embase/i.test(database);
  return tags.first("PM") ?? (isPubmed ? tags.first("AN") : undefined);
}
