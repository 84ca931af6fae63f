import { InputError } from "../../core/input-error";
import { xmlRecords } from "./elements";
import { endnoteFields } from "./endnote-xml";
import { jatsFields } from "./jats";
import { pubmedFields } from "./pubmed-xml";
import type { Entry } from "./record";

export function readXml(xml: string): Entry[] {
  if (/<Pubmed(?:Book)?Article/.test(xml))
    return xmlRecords(xml, "PubmedArticle|PubmedBookArticle", pubmedFields);
  if (/<article-meta[\s>]/.test(xml)) return xmlRecords(xml, "article", jatsFields);
  if (/<records>/.test(xml) && /<titles>/.test(xml))
    return xmlRecords(xml, "record", endnoteFields);
  throw new InputError("a web page, or XML that is not PubMed's, EndNote's or a JATS article");
}
