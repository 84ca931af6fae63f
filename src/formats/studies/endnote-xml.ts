import { all, content, first, type Element } from "./elements";
import { plainLine } from "./markup";
import type { Fields } from "./record";

export function endnoteFields(record: Element): Fields {
  const plain = (...paths: string[]): string => plainLine(first(record, ...paths));
  const isPubmed = /pubmed|\bNLM\b/i.test(
    plain("remote-database-provider", "remote-database-name"),
  );
  return {
    title: first(record, "titles/title"),
    abstract: first(record, "abstract"),
    date: plain("dates/year"),
    doi: plain("electronic-resource-num"),
    pmid: isPubmed ? plain("accession-num") : undefined,
    notes: plain("urls/url"),
    authors: all(record, "authors/author").map(content),
    journal: first(record, "secondary-title", "full-title"),
    types: plain("work-type").split(";"),
  };
}
