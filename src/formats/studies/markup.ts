import { decodeHTMLStrict } from "entities/decode";
import { limitField } from "./limits";

/** Only a well-formed tag: exports mix HTML with bare signs, as in "p<0.05 for ages >60". */
const TAG = /<\/?([a-z][\w:.-]*)(?: [\w:.-]+ ?= ?(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))* ?\/?>/gi;
const BLOCK = /^(?:jats:)?(?:p|br|div|sec|li|list-item|tr|td)$/i;
const HEADING =
  /<((?:jats:)?title|h[1-6])\b[^<>]*>([^]{0,200}?)<\/\1>(?:\s*<(?:jats:)?p\b[^<>]*>)?/gi;
const EXPONENT = /(?<=\d)<(?:jats:)?sup>(?=[-−\d])/gi;
const LABEL = /(?<=[.!?)]) (?=\p{Lu}[\p{Lu}/&, ]{3,40}: )/gu;
const LINE_OPENS_SECTION = /(?<=[.!?)])\s*\n(?=\s*\p{Lu}[\p{L}/&, ]{3,40}: )/gu;
const PARAGRAPH_BREAK = "\u2029";

const OWN_HEADING = /^(?:Abstract|ABSTRACT)(?:\s*[:.–—]\s*|\s+(?=\p{Lu})|(?=\p{Lu}\p{Ll}))/u;
const NONE =
  /^[^\p{L}\d]{0,3}(?:no abstract(?: is)?(?: available| provided)?|not available|n\/?a|none|null)?[^\p{L}\d]{0,3}$/iu;
/** BibTeX's guard for capitals, which survives a conversion to other formats: "{V}itamin {D}". */
const GUARDED = /\{(\p{Lu}[\p{L}\d-]*)\}/gu;
const COPYRIGHT =
  /(?<=[.!?)\]"”]\s?|\n)\(?(?:(?:Crown )?Copyright\b:? ?(?:©|\([cC]\)|\d{4})|©|(?:\([cC]\)|\?\?|(?:[A-Z]\w+ ){1,4}©) (?:19|20)\d\d\b|This article is protected by copyright|Published by Elsevier|Published (?:19|20)\d\d\. This article|PsycI[nN][fF][oO] Database Record)/;
/** A notice further from the end than this is left, since results may follow it. */
const LONGEST_NOTICE = 500;

/** An abstract without markup or a copyright notice, with a line for each paragraph or labelled section. */
export function abstractText(marked: string): string {
  limitField(marked);
  const paragraphs = marked
    .replace(/[^\S\n]+/g, " ")
    .replace(/\n\s*\n/g, PARAGRAPH_BREAK)
    .replace(LINE_OPENS_SECTION, PARAGRAPH_BREAK);
  const text = withoutMarkup(paragraphs)
    .split(PARAGRAPH_BREAK)
    .map(oneLine)
    .filter(Boolean)
    .join("\n")
    .replace(OWN_HEADING, "")
    .replace(LABEL, "\n");
  const tail = Math.max(0, text.length - LONGEST_NOTICE);
  const notice = text.slice(tail).search(COPYRIGHT);
  const kept = notice < 0 ? text : text.slice(0, tail + notice).trimEnd();
  return NONE.test(kept) ? "" : kept;
}

export function plainLine(marked = ""): string {
  limitField(marked);
  return oneLine(withoutMarkup(marked));
}

/** Twice, because some exports escape their markup again. */
function withoutMarkup(marked: string): string {
  const text = /[<&]/.test(marked) ? stripOnce(stripOnce(marked)) : marked;
  return text.replace(GUARDED, "$1");
}

function stripOnce(marked: string): string {
  const text = marked
    .replace(/[^\S\u2029]+/g, " ")
    .replace(/<!\[CDATA\[|\]\]>|<!--[^<>]*-->|<\?[^<>]*\?>/g, "")
    .replace(HEADING, (_, _tag, label: string) => {
      const words = label.replace(/[\s:.]+$/, "").trim();
      return PARAGRAPH_BREAK + (words && `${words}: `);
    })
    .replace(EXPONENT, "^")
    .replace(TAG, (_, name: string) => (BLOCK.test(name) ? PARAGRAPH_BREAK : ""));
  return decodeHTMLStrict(text);
}

function oneLine(text: string): string {
  return text
    .normalize()
    .replace(/\u00AD/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
