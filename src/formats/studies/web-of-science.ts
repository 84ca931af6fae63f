import type { Fields } from "./record";
import { taggedRecords } from "./tagged";

/** FN, VR and EF wrap the file, and belong to no record. */
const LAYOUT = {
  line: /^(?!FN|VR|EF)([A-Z][A-Z\d])(?: (.*))?$/s,
  firstTag: "PT",
  lastTag: "ER",
};

export function isWebOfScience(text: string): boolean {
  return /^PT [A-Z] *$/m.test(text) && /^TI \S/m.test(text);
}

export function* readWebOfScience(text: string): Generator<Fields> {
  for (const tags of taggedRecords(text, LAYOUT)) {
    yield {
      title: tags.first("TI"),
      abstract: tags.first("AB"),
      date: tags.first("PY", "EA"),
      doi: tags.first("DI"),
      pmid: tags.first("PM"),
      authors: tags.first("AF", "AU", "CA")?.split("\n"),
      journal: tags.first("SO"),
      types: tags.first("DT")?.split(";"),
    };
  }
}
