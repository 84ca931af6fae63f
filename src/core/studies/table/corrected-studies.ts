import { whole } from "../../text/span";
import type { Study } from "../study";
import { noEvidence } from "./labels";
import { writtenMention } from "./locate";
import { renamed } from "./renamings";
import { rowsOf } from "./rows";
import type { Entry, Renaming, Table } from "./table";

/** The studies as the writer has them: corrections and merges applied, excluded things left out. */
export function correctedStudies({ studies, renamings }: Table): Study[] {
  return studies
    .filter((entry) => !entry.corrections?.excluded)
    .map((entry) => correctedStudy(entry, renamings));
}

export function correctedStudy(entry: Entry, renamings: readonly Renaming[]): Study {
  const { read, corrections: { design, year, population, size, duration } = {} } = entry;
  const rows = noEvidence(read) ? [] : rowsOf(entry).filter((row) => !row.correction?.excluded);
  return {
    ...read,
    ...(design && { design }),
    ...(year !== undefined && { year: year ?? undefined }),
    ...(size !== undefined && { size: size ?? undefined }),
    ...(duration !== undefined && { duration: duration ?? undefined }),
    ...(population !== undefined && {
      population: population
        ? writtenMention(population, "population", whole(read.text))
        : undefined,
    }),
    findings: rows.map((row) => renamed(row.finding, renamings)),
  };
}
