import type { Fields } from "./record";
import { taggedRecords } from "./tagged";

const LAYOUT = { line: /^(?=.{4}-|\w+ -)([A-Z]{2,4}) *-(?: (.*))?$/s, firstTag: "PMID" };

/** PubMed's own tagged format, saved as `.nbib` or `.txt`. */
export function isMedline(text: string): boolean {
  return /^PMID- ?\d/m.test(text) && !/^ER {1,2}-/m.test(text);
}

export function* readMedline(text: string): Generator<Fields> {
  for (const tags of taggedRecords(text, LAYOUT)) {
    yield {
      title: tags.first("TI", "BTI", "TT"),
      abstract: tags.all("AB").join("\n\n"),
      date: tags.first("DP", "DEP"),
      doi: [...tags.all("LID"), ...tags.all("AID")]
        .find((id) => id.includes("[doi]"))
        ?.replace(/\n/g, "")
        .replace("[doi]", ""),
      pmid: tags.first("PMID"),
      authors: tags.all("FAU", "AU", "CN"),
      journal: tags.first("JT", "TA"),
      types: tags.all("PT"),
      retracted: tags.first("RIN", "ROF", "RRI") !== undefined,
    };
  }
}
