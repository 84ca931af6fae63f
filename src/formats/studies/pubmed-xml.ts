import { all, content, contentWhere, first, remove, type Element } from "./elements";
import type { Fields } from "./record";

export function pubmedFields(record: Element): Fields {
  // Cited articles have ids of their own.
  remove(record, "ReferenceList");
  return {
    title: first(record, "ArticleTitle", "BookTitle", "VernacularTitle"),
    abstract: all(record, "Abstract/AbstractText").map(section).join("\n\n"),
    date: first(record, "PubDate/Year", "PubDate/MedlineDate", "ArticleDate/Year"),
    doi:
      contentWhere(all(record, "ArticleId"), "IdType", "doi") ??
      contentWhere(all(record, "ELocationID"), "EIdType", "doi"),
    pmid: first(record, "PMID"),
    authors: all(record, "AuthorList")
      .filter(({ attribs }) => attribs.Type !== "editors")
      .flatMap((list) => all(list, "Author"))
      .map((author) =>
        [first(author, "LastName", "CollectiveName"), first(author, "ForeName", "Initials")]
          .filter(Boolean)
          .join(", "),
      ),
    journal: first(record, "Journal/Title", "MedlineTA"),
    types: all(record, "PublicationType").map(content),
    retracted: all(record, "CommentsCorrections").some(({ attribs }) =>
      /^Retract(?:ionIn|ionOf|edandRepublishedIn)$/.test(attribs.RefType ?? ""),
    ),
  };
}

function section(element: Element): string {
  const label = element.attribs.Label;
  return (label && label !== "UNLABELLED" ? `${label}: ` : "") + content(element);
}
