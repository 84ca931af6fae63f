import { all, content, contentWhere, first, remove, type Element } from "./elements";
import type { Fields } from "./record";

/** A journal article in PubMed Central's XML. */
export function jatsFields(article: Element): Fields {
  remove(article, "sub-article", "xref", "object-id", "table-wrap", "fig", "tex-math");
  const meta = all(article, "article-meta")[0];
  const ids = all(meta, "article-id");
  const abstracts = all(meta, "abstract");
  // The others are teasers, summaries for lay readers and graphics.
  const main = abstracts.find(({ attribs }) => !attribs["abstract-type"]) ?? abstracts[0];
  const links = all(meta, "related-article").map(({ attribs }) => attribs["related-article-type"]);
  return {
    title: first(meta, "title-group/article-title"),
    abstract: main ? content(main) : first(article, "body"),
    date: first(meta, "pub-date/year"),
    doi: contentWhere(ids, "pub-id-type", "doi"),
    pmid: contentWhere(ids, "pub-id-type", "pmid"),
    authors: all(meta, "contrib")
      .filter(({ attribs }) => (attribs["contrib-type"] ?? "author") === "author")
      .map((author) =>
        [first(author, "surname", "collab"), first(author, "given-names")]
          .filter(Boolean)
          .join(", "),
      ),
    journal: first(article, "journal-title"),
    retracted: [article.attribs["article-type"], ...links].some((type) =>
      type?.startsWith("retract"),
    ),
  };
}
