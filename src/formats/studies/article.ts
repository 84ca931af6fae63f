import { limitRecord } from "./limits";
import { abstractText } from "./markup";
import type { Fields } from "./record";

const HEADING =
  /^[#* ]*(?:A ?b ?s ?t ?r ?a ?c ?t|A ?B ?S ?T ?R ?A ?C ?T)[* ]*(?:[:.–—-][* ]*|$|(?=\p{Lu}))/mu;
const SUMMARY_HEADING = /^[#* ]*(?:Summary|SUMMARY)[*: ]*$/m;
const FIRST_SECTION =
  /^(?:Background|Objectives?|Aims?|Purpose|Context|Importance)\b[\w &/]{0,20}[:.]/im;
const SECTION =
  /^[#* ]*((?:background|introduction|objectives?|aims?|purpose|design|setting|participants|(?:materials and )?methods?|results?|findings|conclusions?|interpretation))[*: ]*\n+/gim;
const AFTERWORD =
  /^[#* ]*(?:key ?words?\b|index terms|word count|references\s*$|citation:|cite this|©|copyright\b|similar articles|mesh terms|pubmed disclaimer|conflict of interest)/im;
const BODY = /^[#* ]*(?:(?:1|I)\.? +)?(?:Introduction|INTRODUCTION|Background|BACKGROUND)[* ]*$/m;
const CONCLUSION = /^[#* ]*(?:conclusions?|interpretation)\b/im;
const PARAGRAPH_END = /(?<=\.)\n\n(?![\w ]{4,30}:)/;
const CITATION = /\b(?:doi|PMID|https?):|\. (?:19|20)\d\d[ ;]|^\W*(?:\w+ ?){0,2}$/i;

/** An abstract stands in an article's first pages, and is no longer than this. */
const FRONT = 12_000;
const SHORTEST_ABSTRACT = 100;
const LONGEST_ABSTRACT = 6000;
const LONGEST_TITLE = 350;
const FIRST_LINE = /^([^\n]+)(\n+)(?!\p{Ll})\S/u;
/** A first paragraph of a few full lines and a last one. */
const WRAPPED_OPENING = /^((?:[^\n]{55,124}[^\n.]\n){1,4}[^\n]{1,124})(\n{2,})(?!\p{Ll})\S/u;

/** One study in running text: its abstract, or all the text if no abstract stands out. */
export function readArticle(article: string, name: string, knownTitle?: string): Fields {
  limitRecord(article);
  const text = article
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ | $/gm, "")
    .trim();
  const opening = findOpening(text);
  const front = text.slice(0, opening?.start ?? 0);
  const title = knownTitle ?? (opening ? titleIn(front) : titleLine(text));
  const rest = text.startsWith(title) ? text.slice(title.length) : text;
  const body = opening ? untilEnd(text.slice(opening.end)) : rest;
  return {
    fallbackId: name,
    title: title.replace(/^(?:#+ |Title: )/i, "").replace(/^\*+|\*+$/g, ""),
    abstract: abstractText(body) ? body.replace(SECTION, "\n\n$1: ") : text,
    ...identifiers(front),
  };
}

/** What the front of an article says of itself. Further down, a DOI belongs to a cited study. */
export function identifiers(front: string): Fields {
  const date =
    /(?:Published(?: online)?:?[^\n]{0,20}?|©\s*(?:The Authors?\S* )?|\. (?=\d{4}[ ;]))((?:19|20)\d\d)/.exec(
      front,
    );
  return {
    doi: /\bdoi(?:\.org\/|:? ?)(10\.\S+)/i.exec(front)?.[1],
    pmid: /\bPMID:? ?(\d+)/.exec(front)?.[1],
    date: date?.[1],
  };
}

export function hasAbstract(text: string): boolean {
  return findOpening(text) !== undefined;
}

function findOpening(text: string): { start: number; end: number } | undefined {
  const front = text.slice(0, FRONT);
  const heading = HEADING.exec(front) ?? SUMMARY_HEADING.exec(front.slice(0, FRONT / 4));
  if (heading) return { start: heading.index, end: heading.index + heading[0].length };
  const section = FIRST_SECTION.exec(front);
  const isStructured = section && CONCLUSION.test(front.slice(section.index));
  return isStructured ? { start: section.index, end: section.index } : undefined;
}

/** An abstract may open with a "Background" of its own, so the body's is looked for further on. */
function untilEnd(text: string): string {
  const window = text.slice(0, LONGEST_ABSTRACT);
  const after = (from: number, pattern: RegExp): number[] => {
    const found = window.slice(from).search(pattern);
    return found < 0 ? [] : [from + found];
  };
  const marked = [...after(0, AFTERWORD), ...after(SHORTEST_ABSTRACT, BODY)];
  // In a whole article, the abstract's last paragraph is its conclusion, or its only one.
  const last =
    after(0, CONCLUSION)[0] ?? (marked.length > 0 ? window.length : SHORTEST_ABSTRACT * 4);
  const ends = [...marked, ...(text === window ? [] : after(last, PARAGRAPH_END))];
  return text.slice(0, Math.min(text.length, ...ends));
}

function titleIn(front: string): string {
  const lines = front.split(/\n(?!\p{Ll})/u);
  return lines.find((line) => line.length <= LONGEST_TITLE && !CITATION.test(line)) ?? "";
}

/** A first line is the title unless it may be a finding, which must stay in the text. */
function titleLine(text: string): string {
  const [, line = "", gap = ""] = WRAPPED_OPENING.exec(text) ?? FIRST_LINE.exec(text) ?? [];
  if (line.length > LONGEST_TITLE || FIRST_SECTION.test(line) || /\. \p{Lu}/u.test(line)) return "";
  const standsApart = gap.length > 1 && text.length > line.length * 4;
  const isWrapped =
    gap.length === 1 && line.length > 55 && text.split("\n", 3).every((next) => next.length < 125);
  return standsApart || (!/[.,;:]$/.test(line) && !isWrapped) ? line : "";
}
