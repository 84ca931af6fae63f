import { decodeHTMLStrict } from "entities/decode";
import { DomUtils } from "htmlparser2";
import { InputError } from "../../core/input-error";
import { printBlocks, type Block } from "../blocks";
import { blocksIn, textOf } from "../element-blocks";
import { all, remove, xmlRecords, type Element } from "../studies/elements";
import { jatsFields } from "../studies/jats";
import { toRecord } from "../studies/record";
import { parseTags, removeAll } from "../tag-tree";
import { printRecords } from "./records";

/** The whole of each article in PubMed Central's XML, without its references. */
export function articleText(xml: string): string {
  // JATS borrows the named entities of HTML.
  const decoded = xml.replace(/&(?!amp;|lt;|gt;)\w+;/g, decodeHTMLStrict);
  const { children } = parseTags(decoded, { xmlMode: true });
  const bylines = Array.from(xmlRecords(xml, "article", jatsFields), (entry) => {
    if (entry instanceof InputError) throw entry;
    return printRecords([toRecord({ ...entry, abstract: "" })]);
  });
  const articles = DomUtils.getElementsByTagName("article", children);
  return printBlocks(articles.flatMap((article, at) => [bylines[at] ?? "", ...bodyOf(article)]));
}

function bodyOf(article: Element): Block[] {
  remove(article, "sub-article", "ref-list", "object-id", "tex-math", "alt-text");
  removeAll(all(article, "xref").filter(({ attribs }) => /fn|aff/.test(attribs["ref-type"] ?? "")));
  // A table or figure may stand in the middle of a sentence, so each follows the text, under its label.
  const floats = [...all(article, "table-wrap"), ...all(article, "fig")];
  removeAll(floats);
  const parts = ["article-meta/aff", "abstract", "body", "back"].flatMap((path) =>
    all(article, path),
  );
  return [
    ...parts.flatMap((part) => {
      remove(part, "label");
      return blocksIn(part.children);
    }),
    ...floats.flatMap((float) => {
      const caption = ["label", "caption"].flatMap((name) =>
        all(float, name).slice(0, 1).map(textOf),
      );
      remove(float, "label", "caption");
      return [caption.join(" "), ...blocksIn(float.children)];
    }),
  ];
}
