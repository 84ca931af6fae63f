import { withoutAsides } from "./claims/asides";
import { latexProse } from "./claims/latex";
import { markdownProse } from "./claims/markdown";
import { withoutPatter } from "./claims/patter";
import { findSwitches, turnedOff } from "./claims/switches";
import { REFERENCE_HEADINGS } from "./lexicon";
import { splitSentences } from "./sentences";
import { withLineFeeds } from "./spacing";
import { overlapsAny, type Span } from "./span";

/** Quarto and R Markdown are "markdown". */
export type Markup = "markdown" | "latex" | "plain";

/** A heading or label shorter than this names a topic, unless it holds a figure. */
const HEADING_WORDS = 6;
/** What is left of a sentence that only points to a figure or a citation. */
const POINTER = /^(?:see|cf)(?:\s+(?:also|and))*[\s\p{P}]*$/iu;

/** The sentences of a summary that claim something. In their `text`, markup has become spaces, so offsets hold. */
export function findClaims(text: string, markup: Markup): Span[] {
  return sortClaims(text, markup).on;
}

/** Whether the writer has turned checking off for any sentence. */
export function hasClaimsTurnedOff(text: string, markup: Markup): boolean {
  return sortClaims(text, markup).off.length > 0;
}

function sortClaims(typed: string, markup: Markup): { on: Span[]; off: Span[] } {
  const text = withLineFeeds(typed);
  const { blocks, code } =
    markup === "latex" ? latexProse(text) : markdownProse(text, markup === "plain");
  const isCode = overlapsAny(code, text.length);
  const switches = findSwitches(text).filter(({ start }) => !isCode({ start, end: start + 1 }));
  const isOff = overlapsAny(turnedOff(text, switches), text.length);

  const claims = { on: [] as Span[], off: [] as Span[] };
  let inReferences = false;
  for (const { kind, start, text: marked } of blocks) {
    const prose = withoutAsides(marked);
    if (kind === "heading") inReferences = REFERENCE_HEADINGS.test(prose.trim());
    if (inReferences) continue;
    for (const found of splitSentences(prose)) {
      const sentence = withoutPatter({
        ...found,
        start: start + found.start,
        end: start + found.end,
      });
      if (!isClaim(sentence, kind !== "paragraph")) continue;
      claims[isOff(sentence) ? "off" : "on"].push(sentence);
    }
  }
  return claims;
}

function isClaim({ text }: Span, isHeading: boolean): boolean {
  if (!/\p{L}/u.test(text) || POINTER.test(text)) return false;
  const isLabel = (isHeading && !text.endsWith(".")) || text.endsWith(":");
  return (
    !isLabel || text.split(/\s+/).length >= HEADING_WORDS || /[$£€]\d|\d%|\d[.,]\d{2}/.test(text)
  );
}
