/** A concept's name leaves out words such as "intake" and "risk of". A sentence needs them back. */
import type { Mention, Relation } from "../../studies/study";
import type { Report } from "../aggregate/reports";
import { isLaboratory } from "../aggregate/subjects";
import {
  AMOUNT,
  CHANCE_BEFORE,
  CHANCE_CUE,
  CHANCE_WORD,
  COUNTABLE,
  DISEASE,
  GRADED,
  IN_BLOOD,
  INTAKE,
  MEASURE_OF,
  MEASURED,
  RATE,
} from "../lexicon";
import { groupedBy } from "../lists";
import { escaped, isPlural, listed, withArticle } from "../phrases";

const LEVEL = / levels?$/;

export function namedExposure(name: string): string {
  const [head = ""] = name.split(/ (?:of|with|in|containing|rich in) /);
  return escaped(
    COUNTABLE.test(head) && !/^(?:diet|an?|the)\b/i.test(name) ? withArticle(name) : name,
  );
}

/** Where nobody was given it, a sentence says what was measured: "higher zinc levels", "higher fish intake". */
export function measuredExposure(reports: readonly [Report, ...Report[]]): string {
  const [{ exposure, isCausal, result, comparator }] = reports;
  const name = namedExposure(exposure);
  const higher = result === "unclear" || comparator ? "" : "higher ";
  if (MEASURED.test(exposure) && !GRADED.test(exposure.replace(LEVEL, "")))
    return `${higher}${name.replace(LEVEL, "")} levels`;
  const isGraded = GRADED.test(exposure.replace(/^high /, ""));
  if (isCausal || comparator || name !== escaped(exposure) || isGraded) return name;
  const isIntake = reports.every(({ rows }) =>
    rows.some((row) => INTAKE.test(around(row.exposure, row))),
  );
  if (!isIntake) return name;
  return isPlural(name) ? `intake of ${name}` : `${name} intake`;
}

/** The names that a printed exposure or outcome may stand for, the most literal first. */
export function unprinted(printed: string): string[] {
  const bare = printed.replace(/^(?:an?|higher|intake of) /i, "");
  return [
    printed,
    bare,
    bare.replace(/ levels$/, " level"),
    bare.replace(/ (?:intake|levels)$/, ""),
  ];
}

/** Chances come last, so that "the risk of" covers no other outcome. */
export function namedOutcomes(reports: readonly Report[]): string {
  const outcomes = groupedBy(reports, ({ outcome }) => outcome);
  const word = reports[0]?.result === "unclear" ? "or" : "and";
  const chances = outcomes.filter((own) => own.some(isChance));
  const risk = chances.length
    ? [
        `the risk of ${listed(
          chances.map(([{ outcome }]) => escaped(outcome)),
          word,
        )}`,
      ]
    : [];
  const others = outcomes.filter((own) => !chances.includes(own)).map(namedOutcome);
  return listed([...others, ...risk], word);
}

/** Nothing "reduces stroke". */
export function isChance({ rows, study }: Report): boolean {
  return rows.some((row) => measuresChance(row, !isLaboratory(study)));
}

function namedOutcome(reports: readonly [Report, ...Report[]]): string {
  const [{ outcome, result }] = reports;
  if (MEASURE_OF.test(outcome)) return `the ${escaped(outcome)}`;
  const isLevel =
    result !== "contain" &&
    !AMOUNT.test(outcome) &&
    !GRADED.test(outcome) &&
    outcome.split(" ").length <= 2 &&
    reports.some(({ rows }) => rows.some((row) => IN_BLOOD.test(around(row.outcome, row))));
  return escaped(outcome) + (isLevel ? " levels" : "");
}

function measuresChance({ outcome, quote, relation }: Relation, isInPeople: boolean): boolean {
  const isMeasure = [CHANCE_WORD, MEASURE_OF, RATE].some((words) => words.test(outcome.name));
  if (isMeasure || !["increase", "decrease", "unclear"].includes(relation)) return false;
  const before = quote.text.slice(0, Math.max(0, outcome.start - quote.start));
  const after = quote.text.slice(Math.max(0, outcome.end - quote.start));
  const isNamed =
    CHANCE_WORD.test(outcome.text) ||
    CHANCE_BEFORE.test(before) ||
    /^ (?:risk|incidence)\b/.test(after);
  return isNamed || (isInPeople && DISEASE.test(outcome.name) && CHANCE_CUE.test(quote.text));
}

/** A mention, with the words on each side of it that may belong to it. */
function around({ start, end, text, inTitle }: Mention, { quote }: Relation): string {
  if (inTitle || start < quote.start || end > quote.end) return text;
  const before = /\w+ (?:of )?$/.exec(quote.text.slice(0, start - quote.start))?.[0] ?? "";
  return before + text + (/^ \w+/.exec(quote.text.slice(end - quote.start))?.[0] ?? "");
}
