import { byPosition, overlaps, whole, type Span } from "../../text/span";

/** A printed p-value, ratio or confidence interval, with what it shows where that is certain. */
export interface Statistic extends Span {
  readonly significant?: boolean;
  readonly direction?: "increase" | "decrease";
}

type Shown = Omit<Statistic, keyof Span>;

const NUMBER = String.raw`(?:\d+(?:[.·]\d+)?|[.·]\d+)`;
const SIGNED = String.raw`(?:[-−–‐+]\s?)?${NUMBER}`;
const BOUNDS = String.raw`(${SIGNED})\s?%?\s?(?:to|and|[-–—−‐,;~])\s?(${SIGNED})%?`;
const RATIO_NAME = String.raw`\b(?:(?:[Oo]dds|[Hh]azards?|[Rr]isk|[Rr]ate|[Pp]revalence)[ -]ratios?|[Rr]elative risks?|[aAmS]?(?:OR|HR|RR|IRR)s?)\b`;
const INTERVAL_NAME = String.raw`(?:9\d\s?(?:%|percent)[\s-]?)?(?:[Cc]onfidence (?:[Ii]nterval|limit)s?(?: ?[[(]CIs?[\])])?|\bCr?Is?\b)`;

const P_VALUE = new RegExp(
  String.raw`\bp(?:</i>)?(?:[- ]?values?)?[\s_-]?\(?(?:for )?(trend|interaction|heterogeneity|difference)?\)?\s{0,2}(<\s?or\s?=|[<>=≤≥⩽]{1,2}|less than|greater than)\s{0,2}(0,\d+|${NUMBER})(\s?[x×]\s?10\S{1,5}\d|e-\d+)?|\b(?:p\s?=\s?)?n\.?s\b\.?(?=[),;\]])`,
  "gi",
);
const RATIO = new RegExp(
  String.raw`${RATIO_NAME}(?: ?[[(]\w{2,4}[\])])?(?: ?[[(]${INTERVAL_NAME}[\])])?(?:[\s,:=]|of|was|is){1,6}(\d?[.·]\d+)`,
  "g",
);
const INTERVAL = new RegExp(
  String.raw`${INTERVAL_NAME}(?:[\s,:=]|of){0,4}(?:[[(]${BOUNDS}[\])]|${BOUNDS})`,
  "g",
);
/** An interval that only its place after an estimate marks as one: "0.82 (0.71-0.94)", "(HR 0.82; 0.71, 0.94)". */
const BARE_INTERVAL = new RegExp(
  String.raw`(?<=[^\d.·](${SIGNED})(?<=[.·]\d{1,3})[\s,;]{0,2})(?:[[(]${BOUNDS}[\])]|(?<=[,;] )${BOUNDS}(?=[);,]))`,
  "g",
);

/** The statistics of a sentence, in order. */
export function statisticsIn(sentence: Span): Statistic[] {
  const hasRatios = new RegExp(RATIO_NAME).test(sentence.text);
  const find = (
    pattern: RegExp,
    read: (groups: (string | undefined)[]) => Shown | undefined,
  ): Statistic[] =>
    [...sentence.text.matchAll(pattern)].flatMap((match) => {
      const [text, ...groups] = match;
      const start = sentence.start + match.index;
      const shown = read(groups);
      return shown ? [{ start, end: start + text.length, text, ...shown }] : [];
    });
  const bounds = (groups: (string | undefined)[]): Shown => {
    const [low = 0, high = 0] = groups.filter(Boolean).map(valueOf);
    return ofInterval(low, high, hasRatios);
  };
  const found = [
    ...find(P_VALUE, ofPValue),
    ...find(RATIO, ([ratio]) => ({ direction: wayFromOne(valueOf(ratio)) })),
    ...find(INTERVAL, bounds),
    ...find(BARE_INTERVAL, ([estimate, ...rest]) => {
      const [low = 0, high = 0] = rest.filter(Boolean).map(valueOf);
      return low <= valueOf(estimate) && valueOf(estimate) <= high ? bounds(rest) : undefined;
    }),
  ];
  return found
    .filter((one, index) => !found.slice(0, index).some((other) => overlaps(one, other)))
    .sort(byPosition);
}

/** Whether any test in a printed effect is significant; undefined if it holds no test. */
export function isSignificant(effect: string): boolean | undefined {
  const verdicts = statisticsIn(whole(effect)).flatMap(({ significant }) => significant ?? []);
  return verdicts.length ? verdicts.includes(true) : undefined;
}

export function valueOf(printed = ""): number {
  return Number(printed.replace(/[−–‐]/, "-").replace("·", ".").replace(/[\s,]/g, ""));
}

function ofPValue([test, sign, value, power]: (string | undefined)[]): { significant?: boolean } {
  if (test && /interaction|heterogeneity/i.test(test)) return {};
  if (!sign || /[>≥]|greater/.test(sign)) return { significant: false };
  return { significant: power !== undefined || valueOf(value?.replace(",", ".")) <= 0.05 };
}

/** An interval above zero may be a plain mean's, which tests nothing, and a bound that is rounded to 1 or 0 decides nothing. */
function ofInterval(low: number, high: number, hasRatios: boolean): Shown {
  if (low < 0 || high < 0) return low * high === 0 ? {} : { significant: low * high > 0 };
  if (!hasRatios || low === 1 || high === 1 || high > 100) return {};
  if (low < 1 && high > 1) return { significant: false };
  return { significant: true, direction: wayFromOne(low) };
}

function wayFromOne(ratio: number): Statistic["direction"] {
  if (ratio === 1) return undefined;
  return ratio > 1 ? "increase" : "decrease";
}
