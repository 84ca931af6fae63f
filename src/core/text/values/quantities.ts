import { BOUNDS, FRACTIONS, ORDINALS, SCALES } from "../lexicon";
import { anySpacing } from "../spacing";
import { within, type Span } from "../span";
import { fold, type Word } from "../words";
import { readNumeral, type Numeral } from "./numerals";
import { DAY, isMoney, ORDINAL, PERCENT, unitsNamed, type Unit } from "./units";
import type { Bound, Quantity } from "./value";

/** A reading of the words from `first` up to `next`, of which the numeral is `at` up to `numeralEnd`. */
interface Parse extends Numeral {
  readonly first: number;
  readonly at: number;
  readonly numeralEnd: number;
  readonly scale?: number;
  readonly unit?: Unit;
}

const RANGE_WORDS = new Set(["-", "–", "to", "and", "or"]);
const BOUND_PATTERNS = Object.entries(BOUNDS).map(
  ([side, words]) =>
    [side as Bound["side"], anySpacing(new RegExp(`(?<!\\w)(?:${words})(?=\\s*$)`, "i"))] as const,
);

/** Every count, amount of money, percentage, measure and rank in a sentence. */
export function findQuantities(sentence: Span, words: readonly Word[]): Quantity[] {
  const texts = words.map((word) => fold(word.text));
  const span = (from: number, to: number): Span =>
    within(sentence, { start: words[from]?.start ?? 0, end: words[to - 1]?.end ?? 0 });
  const parses: Parse[] = [];
  for (let at = 0; at < words.length;) {
    const found = isPartOfName(words, at) || isLoose(texts, at) ? [] : parsesAt(texts, at);
    parses.push(...found, ...found.flatMap((parse) => asStartOfRange(parse, texts)));
    at = Math.max(at + 1, ...found.map((parse) => parse.next));
  }
  return parses.map(({ amount, step, unit, first, next, at, numeralEnd }) => {
    const whole = span(first, next);
    const bound = boundBefore(whole, sentence);
    return { ...whole, kind: "quantity", amount, step, numeral: span(at, numeralEnd), unit, bound };
  });
}

/** The 19 of "COVID-19" and the 12 of "B12". */
function isPartOfName(words: readonly Word[], at: number): boolean {
  const [twoBack, before, word] = [words[at - 2], words[at - 1], words[at]];
  if (!before || before.end !== word?.start || !/^\d/.test(word.text)) return false;
  if (unitsNamed([before.key]).some(isMoney)) return false;
  const stem = before.key === "-" && twoBack?.end === before.start ? twoBack : before;
  return /^\p{Lu}/u.test(stem.text);
}

/** "the 60s" is no amount, and "one" without a unit or scale is mostly a pronoun. */
function isLoose(texts: readonly string[], at: number): boolean {
  if (texts[at] === "one") return parsesAt(texts, at).every(({ next }) => next === at + 1);
  return /^\d+0$/.test(texts[at] ?? "") && texts[at + 1] === "s";
}

function parsesAt(texts: readonly string[], at: number): Parse[] {
  const named = { first: at, at, numeralEnd: at + 1, next: at + 1, step: 1 };
  const rank = ORDINALS.indexOf(texts[at] ?? "") + 1;
  const numeral = readNumeral(texts, at);
  const fraction = readFraction(texts, at);
  if (fraction) return [{ ...named, ...fraction, numeralEnd: fraction.next, unit: PERCENT }];
  if (rank) return [{ ...named, amount: rank, unit: ORDINAL }];
  if (!numeral) {
    const isOne = /^an?$/.test(texts[at] ?? "") && (texts[at + 1]?.length ?? 0) > 2;
    const unit = unitsNamed([texts[at + 1] ?? ""]).find(({ size }) => size > DAY);
    return isOne && unit ? [{ ...named, amount: 1, unit, next: at + 2 }] : [];
  }

  const bare = { ...named, ...numeral, numeralEnd: numeral.next };
  const scaled = withScale(bare, texts);
  const symbol = texts[at - 1] ?? "";
  const currencies = symbol.length <= 3 ? unitsNamed([symbol]).filter(isMoney) : [];
  if (currencies.length)
    return currencies.map((unit) => ({ ...(scaled ?? bare), first: at - 1, unit }));
  const measured = withUnit(bare, texts);
  const readings = scaled ? withUnit(scaled, texts) : [];
  // "5m" is five million or five metres.
  return [
    ...readings,
    ...(scaled && !readings.length ? [scaled] : []),
    ...measured,
    ...(scaled || measured.length ? [] : [bare]),
  ];
}

/** "half of", "a third of", "two-thirds". */
function readFraction(texts: readonly string[], at: number): Numeral | undefined {
  const count = readNumeral(texts, at) ?? { amount: 1, next: texts[at] === "a" ? at + 1 : at };
  const nameAt = count.next + Number(texts[count.next] === "-");
  const name = texts[nameAt] ?? "";
  const parts = FRACTIONS.get(name.replace(/s$/, ""));
  const isShare =
    name.endsWith("s") || (texts[nameAt + 1] === "of" && (nameAt > at || name === "half"));
  if (!parts || !isShare || count.amount >= parts) return undefined;
  return { amount: (100 * count.amount) / parts, step: 5, next: nameAt + 1 };
}

function withScale(parse: Parse, texts: readonly string[]): Parse | undefined {
  const at = parse.next + Number(texts[parse.next] === "-");
  const scale = SCALES.get(texts[at] ?? "");
  return scale ? { ...scaledBy(parse, scale), next: at + 1, numeralEnd: at + 1 } : undefined;
}

function scaledBy(parse: Parse, scale = 1): Parse {
  return { ...parse, amount: parse.amount * scale, step: parse.step * scale, scale };
}

function withUnit(parse: Parse, texts: readonly string[]): Parse[] {
  const at = parse.next + Number(texts[parse.next] === "-");
  for (const length of [3, 2, 1]) {
    const name = texts.slice(at, at + length);
    const units = unitsNamed(name);
    if (units.length) return units.map((unit) => ({ ...parse, unit, next: at + name.length }));
  }
  return [];
}

/** In "from 48 to 67 million euros", the first number may share the second's scale and unit. */
function asStartOfRange(parse: Parse, texts: readonly string[]): Parse[] {
  if (parse.next !== parse.at + 1 || !RANGE_WORDS.has(texts[parse.next] ?? "")) return [];
  return [
    ...parsesAt(texts, parse.next + 1),
    ...parsesAt(texts, parse.next + 2).filter((end) => end.first < end.at),
  ]
    .filter((end) => end.scale ?? end.unit)
    .map((end) => ({ ...scaledBy(parse, end.scale), unit: parse.unit ?? end.unit }));
}

function boundBefore(quantity: Span, sentence: Span): Bound | undefined {
  const before = within(sentence, {
    start: Math.max(sentence.start, quantity.start - 30),
    end: quantity.start,
  });
  // "no more than" ends as "more than" does, so upper bounds are tried first.
  for (const [side, pattern] of BOUND_PATTERNS.toReversed()) {
    const match = pattern.exec(before.text);
    if (!match) continue;
    const start = before.start + match.index;
    return { start, end: start + match[0].length, text: match[0], side };
  }
  return undefined;
}
