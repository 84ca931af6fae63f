import { contains, cover, matches, within, type Range, type Span } from "../../text/span";
import type { NamedLink, ReadSentence } from "./mentions";
import { isSignificant, statisticsIn } from "./statistics";

const BRACKETS = /[([](?:[^()[\]]|[([](?:[^()[\]]|[([][^()[\]]*[)\]])*[)\]])*[)\]]/g;
const AMOUNT = String.raw`[-−–+]?\d+(?:[.·]\d+)?(?:\s?(?:±|\+/-)\s?[\d.·]+)?(?:\s?(?:%|-fold|fold|times|mm ?Hg|[mμµnpk]?(?:g|mol)(?:/\w+)?|cm|kcal|points?)(?![\p{L}]))?`;
/** "By 12%", "from 5.1 to 4.6", "a 20% lower". */
const CHANGE = new RegExp(
  String.raw`\bby (?:about |approximately |up to )?${AMOUNT}(?! (?:day|week|month|year|h\b|hour|min))(?![.\d])|\bfrom ${AMOUNT} to ${AMOUNT}|${AMOUNT}(?<=[%a-zA-Z]) (?:lower|higher|greater|less|more|reduction|decrease|increase|reduced|increased|decreased)\b`,
  "gu",
);
const MEASURED =
  /\d.*(?:\bvs\b|\bversus\b)|^[-−–+]\s?\d|\b(?:[W]?MD|SMD|β|r)\b[\s:=,]+[-−–]?\d|difference.*\d/;
const LONGEST = 160;

/** The figures that a sentence prints for a link; nothing where they could be another link's. */
export function effectOf(link: NamedLink, sentence: ReadSentence): string | undefined {
  if (link.kind === "contain") return undefined;
  const findings = sentence.links.filter(({ kind }) => kind !== "versus" && kind !== "contain");
  const outcomes = [...new Set(findings.map(({ to }) => to))];
  const exposures = [
    ...new Set(findings.flatMap(({ from, to }) => (from && to === link.to ? from : []))),
  ];
  const printed = printedIn(sentence).filter((span) => !contains(span, link.to));
  const isListed =
    /\brespectively\b/.test(sentence.text) && outcomes.length * Math.max(1, exposures.length) > 1;
  if (isListed) return undefined;
  const isOf = <T extends Range>(span: Span, phrase: T | undefined, all: readonly T[]): boolean =>
    all.length < 2 || ownerOf(span, all, sentence) === phrase;
  const own = printed
    .filter((span) => isOf(span, link.to, outcomes) && isOf(span, link.from, exposures))
    .map(({ text }) => unbracketed(text))
    .filter((text) => text.length <= LONGEST);
  // Several tests of one outcome are for several arms, doses or times.
  const isClear = !link.kind.startsWith("unclear");
  const agreeing = own.filter((text) => isSignificant(text) !== !isClear);
  const tested = agreeing.find((text) => isSignificant(text) !== undefined);
  return tested ?? (isClear ? own.at(-1) : agreeing[0]);
}

/** Figures follow what they measure, except in "a 20% lower risk of stroke" and "higher (p < 0.05) glucose". */
function ownerOf<T extends Range>(
  printed: Span,
  phrases: readonly T[],
  sentence: Span,
): T | undefined {
  const before = phrases.findLast(({ end }) => end <= printed.start);
  const after = phrases.find(({ start }) => start >= printed.end);
  if (!before || !after)
    return before ?? (after && leadsTo(printed, after, sentence) ? after : undefined);
  const isAdjacent = printed.start - before.end <= 2;
  return !isAdjacent && leadsTo(printed, after, sentence) ? after : before;
}

function leadsTo(printed: Span, phrase: Range, sentence: Span): boolean {
  const between = within(sentence, { start: printed.end, end: phrase.start }).text;
  return between.length <= 40 && !/[,;:()]|\b(?:and|or|but|whereas|while|with|as)\b/.test(between);
}

function printedIn(sentence: Span): Span[] {
  const statistics = statisticsIn(sentence);
  const brackets = matches(sentence, BRACKETS);
  const isLoose = (span: Span): boolean => !brackets.some((bracket) => contains(bracket, span));
  const telling = brackets.filter(
    (bracket) =>
      statistics.some((one) => contains(bracket, one)) || MEASURED.test(unbracketed(bracket.text)),
  );
  const loose = [...statistics, ...matches(sentence, CHANGE)].filter(isLoose);
  const runs: Span[] = [];
  for (const span of [...telling, ...loose].sort((a, b) => a.start - b.start)) {
    const open = runs.at(-1);
    const joins = open && span.start - open.end <= 2;
    runs.push(joins ? within(sentence, cover([...runs.splice(-1), span])) : span);
  }
  return runs.map((run) => withEstimate(run, sentence));
}

/** An interval says little without the figure before it: "-0.3 mmol/L (95% CI -0.5 to -0.1)". */
function withEstimate(printed: Span, sentence: Span): Span {
  if (!/^[([]?\s?(?:9\d\s?%|CI\b|[-−–]?\d[\d.·]*\s?(?:to|[-–,]))/.test(printed.text))
    return printed;
  const before = sentence.text.slice(0, printed.start - sentence.start);
  const estimate =
    new RegExp(`(?<![\\p{L}\\d.])${AMOUNT}[\\s,;]*$`, "u").exec(before.slice(-40))?.[0] ?? "";
  return within(sentence, { start: printed.start - estimate.length, end: printed.end });
}

function unbracketed(text: string): string {
  const [whole] = text.match(BRACKETS) ?? [];
  return whole === text ? text.slice(1, -1).trim() : text;
}
