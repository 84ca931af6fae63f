import { decodeHTMLStrict } from "entities/decode";
import { blanked } from "../../core/text/claims/blank";

/** A search for an end stops at the next opening, so that unclosed ones cost one pass in all. */
const COMMENT = String.raw`<!--(?:(?!<!--)[^])*?-->|<\?[^<>]*>`;
const ATTRIBUTE = String.raw`[\p{L}\d_:.-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)`;
/** Any other word with no value shows prose, as in "a <b and c> d". */
const FLAG = "open|hidden|controls|autoplay|loop|muted|allowfullscreen|checked|disabled|nowrap";
const HTML_TAG = new RegExp(
  String.raw`${COMMENT}|<(script|style)\b(?:(?!<\1)[^])*?<\/\1>|<\/?[a-z][\w:-]*(?:\s+(?:${ATTRIBUTE}|${FLAG}))*\s*\/?>`,
  "giu",
);
const XML_TAG = new RegExp(
  String.raw`${COMMENT}|<!\[CDATA\[|\]\]>|<![A-Z][^<>]*>?|<\/?[\p{L}_][\p{L}\d_:.-]*(?:\s+${ATTRIBUTE})*\s*\/?>`,
  "gu",
);
/** A bar ends a word too, since it may part two cells. */
const WORD_WITH_ENTITY = /(?<![^\s|])[^\s|&]*&[^\s|]+/g;

/** The text in XML of any kind, at the offsets of the file. */
export function xmlText(xml: string): string {
  return withEntitiesRead(blanked(xml, XML_TAG));
}

/** Blanks the HTML inside Markdown. */
export function withoutHtmlTags(text: string): string {
  return blanked(text, HTML_TAG);
}

/** `&#8211;` becomes a dash. Spaces after its word keep later offsets as they are. */
export function withEntitiesRead(text: string): string {
  return text.replace(WORD_WITH_ENTITY, (word) =>
    decodeHTMLStrict(word).replace(/\s/g, " ").padEnd(word.length),
  );
}
