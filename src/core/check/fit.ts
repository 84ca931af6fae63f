/** Makes a replacement from the source fit the summary's sentence. Each gives nothing if it cannot. */
import { FUNCTION_WORDS, PREPOSITIONS } from "../text/lexicon";
import { unwrapped } from "../text/spacing";
import { cover, within, type Range, type Span } from "../text/span";
import { fits } from "../text/values/compare";
import { isMoney } from "../text/values/units";
import { DATE_PARTS, type CalendarDate, type Quantity, type Value } from "../text/values/value";

export function fitValue(claimed: Value, stated: Value, sentence: Span): Span | undefined {
  if (fits(claimed, stated)) return undefined;
  if (claimed.kind === "date" && stated.kind === "date") return fitDate(claimed, stated, sentence);
  if (claimed.kind === "quantity" && stated.kind === "quantity")
    return fitQuantity(claimed, stated, sentence);
  return claimed.kind === stated.kind ? replacing(claimed, stated.text, sentence) : undefined;
}

/** "the" comes and goes with the name: "in the Netherlands", "in France". */
export function fitName(target: Span, name: Span, sentence: Span, passage: Span): Span {
  const before = wordBefore(target, sentence);
  const next = /^\s+(\p{L}+)/u.exec(textAfter(target, sentence))?.[1];
  const headsPhrase = !next || FUNCTION_WORDS.has(next) || /(?:ed|said)$/.test(next);
  const takesArticle = /^the$/i.test(wordBefore(name, passage)?.text ?? "");
  const modifiesNoun =
    /^\s+\p{Ll}/u.test(textAfter(name, passage)) &&
    !FUNCTION_WORDS.has(/\p{L}+/u.exec(textAfter(name, passage))?.[0] ?? "");
  if (headsPhrase && !takesArticle && before && /^the$/i.test(before.text)) {
    return replacing(cover([before, target]), name.text, sentence);
  }
  const needsArticle =
    headsPhrase && takesArticle && !modifiesNoun && (!before || PREPOSITIONS.has(before.text));
  return replacing(target, (needsArticle ? "the " : "") + name.text, sentence);
}

/** A plain word is replaced only by one with the same ending, and the same word on one side of it. */
export function fitWord(target: Span, word: Span, sentence: Span, passage: Span): Span | undefined {
  const form = ({ text }: Span): string =>
    /(?:^\d|^not?$|ing$|ly$|(?<![su])s$)/.exec(text)?.[0] ?? "";
  const sides = (span: Span, outer: Span): (string | undefined)[] => [
    wordBefore(span, outer)?.text.toLowerCase(),
    /^\s+(\S+)/.exec(textAfter(span, outer))?.[1]?.toLowerCase(),
  ];
  const theirs = sides(word, passage);
  const sharesSide = sides(target, sentence).some((side, at) => side && side === theirs[at]);
  return sharesSide && form(target) === form(word)
    ? replacing(target, word.text, sentence)
    : undefined;
}

function fitQuantity(claimed: Quantity, stated: Quantity, sentence: Span): Span | undefined {
  const [from, to] = [claimed.unit, stated.unit];
  const isAge = /^\W?(?:years?\W)old/.test(textAfter(claimed.numeral, sentence));
  const isSameKind = from?.dimension === to?.dimension || (isMoney(from) && isMoney(to));
  // "aged 26" and "a 26-year-old" state one thing, with and without a unit.
  if (!isSameKind && !(isAge && !to) && !(!from && /\d-years?$/.test(stated.text)))
    return undefined;
  const isWhole =
    isSameKind &&
    !!from &&
    (from.size !== to?.size ||
      from.dimension !== "time" ||
      (claimed.amount === 1) !== (stated.amount === 1));
  const [range, source] = isWhole ? [claimed, stated] : [claimed.numeral, stated.numeral];
  let text = source.text.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  if (isWhole && from.dimension === "time")
    text = asDuration(text, stated, /\w-\p{L}+$/u.test(claimed.text));
  // "More than 2,000" must not become "more than 1,187".
  const { bound } = claimed;
  if (!bound || bound.side === stated.bound?.side || bound.side === "about")
    return replacing(range, text, sentence);
  const lead = within(sentence, { start: claimed.start, end: range.start }).text;
  const statedBound = stated.bound ? `${stated.bound.text.toLowerCase()} ` : "";
  return replacing(cover([bound, range]), statedBound + lead + text, sentence);
}

/** "a 12-week trial", but "for 12 weeks". */
function asDuration(text: string, { amount }: Quantity, isHyphenated: boolean): string {
  return text.replace(
    /[\s-]+(\p{L}{3,}?)s?$/u,
    isHyphenated ? "-$1" : amount === 1 ? " $1" : " $1s",
  );
}

/** A date stays as coarse as the writer had it. Where the source's is coarser, "on" becomes "in". */
function fitDate(claimed: CalendarDate, stated: CalendarDate, sentence: Span): Span | undefined {
  const wanted = DATE_PARTS.filter((part) => claimed.parts[part]);
  const shared = wanted.flatMap((part) => stated.parts[part] ?? []);
  const isNumeric = (date: CalendarDate): boolean => /^\d/.test(date.parts.month?.text ?? "");
  if (
    !shared.length ||
    (claimed.parts.year?.text.length ?? 4) !== (stated.parts.year?.text.length ?? 4)
  )
    return undefined;
  const part = within(stated, cover(shared));
  const isWhole = isNumeric(stated) && wanted.includes("month");
  const keepsDay =
    isWhole ||
    (!!stated.parts.day &&
      part.start <= stated.parts.day.start &&
      stated.parts.day.end <= part.end);
  const namesDay = keepsDay || (wanted.includes("weekday") && !!stated.parts.weekday);
  const text = isWhole ? stated.text : part.text;
  const before = wordBefore(claimed, sentence);
  const preposition = namesDay ? "on" : "in";
  return before && /^[oi]n$/i.test(before.text) && before.text.toLowerCase() !== preposition
    ? replacing(cover([before, claimed]), `${preposition} ${text}`, sentence)
    : replacing(claimed, text, sentence);
}

/** Keeps the sentence's opening capital, and makes "a" or "an" agree. */
function replacing(range: Range, replacement: string, sentence: Span): Span {
  const before = wordBefore(range, sentence);
  const text = unwrapped(replacement);
  const article =
    /^(?:[aeio]|u(?!ni|s|k)|8|1[18](?!\d)|hour)/i.test(text) && !/^(?:eu|one)/i.test(text)
      ? "an"
      : "a";
  if (before && /^an?$/i.test(before.text) && before.text.toLowerCase() !== article) {
    return replacing(cover([before, range]), `${article} ${text}`, sentence);
  }
  const opens =
    range.start === sentence.start &&
    /^\P{Ll}/u.test(sentence.text) &&
    !/^\p{Ll}\p{Lu}/u.test(text);
  return {
    start: range.start,
    end: range.end,
    text: opens ? text.charAt(0).toUpperCase() + text.slice(1) : text,
  };
}

function wordBefore({ start }: Range, outer: Span): Span | undefined {
  const match = /\S+(?=\s+$)/.exec(within(outer, { start: outer.start, end: start }).text);
  return match
    ? {
        start: outer.start + match.index,
        end: outer.start + match.index + match[0].length,
        text: match[0],
      }
    : undefined;
}

function textAfter({ end }: Range, outer: Span): string {
  return within(outer, { start: end, end: outer.end }).text;
}
