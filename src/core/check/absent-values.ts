import { overlaps } from "../text/span";
import { amountAs, fits } from "../text/values/compare";
import { ORDINAL } from "../text/values/units";
import type { CalendarDate, Quantity, Value } from "../text/values/value";
import { splitWords } from "../text/words";
import type { Pair } from "./pair";
import type { SourceIndex } from "./source-index";

/** A bare number up to this may be the writer's own count of things that the source lists. */
const COUNTABLE = 12;

/** The values of a claim that the sources surely lack, in any spelling, rounding or simple sum. */
export function absentValues(values: readonly Value[], pair: Pair, index: SourceIndex): Value[] {
  if (!values.length) return [];
  const stated = index.values.map(({ value }) => value);
  const nearby = index.values
    .filter(({ sentence }) => pair.evidence.some((evidence) => evidence.sentence === sentence))
    .flatMap(({ value }) => (value.kind === "quantity" ? [value.amount] : []));
  const isAbsent = (value: Value): boolean => {
    if (stated.some((other) => fits(value, other))) return false;
    if (value.kind === "date") return isAbsentDate(value, stated, index);
    if (value.kind === "quantity")
      return isAbsentQuantity(value, stated, index) && !followsFrom(value, nearby);
    return value.kind === "time"
      ? !isMentioned(value, index)
      : value.points.some((points) => !index.holding(String(points)).length);
  };
  const absent = values.filter(isAbsent);
  // One reading that the source may hold clears the spelling, but a year is no excuse for being a sum.
  const isCleared = (value: Value): boolean =>
    values.some(
      (other) =>
        overlaps(value, other) &&
        !absent.includes(other) &&
        (other.kind === value.kind || stated.some((s) => fits(other, s))),
    );
  return absent.filter((value) => !isCleared(value));
}

/** A source may give the year in one place and the day in another, and a month by a holiday. */
function isAbsentDate(
  { parts: { year, month, day } }: CalendarDate,
  stated: readonly Value[],
  index: SourceIndex,
): boolean {
  const dates = stated.filter((value) => value.kind === "date");
  if (year && !dates.some(({ parts }) => parts.year?.value === year.value))
    return !isMentioned(year, index);
  if (month && (day ?? year) && !dates.some(({ parts }) => parts.month?.value === month.value))
    return !isMentioned(month, index);
  return (
    !!day &&
    !index.holding(String(day.value)).length &&
    !dates.some(({ parts }) => parts.day?.value === day.value)
  );
}

function isAbsentQuantity(
  claimed: Quantity,
  stated: readonly Value[],
  index: SourceIndex,
): boolean {
  const { amount, unit, numeral, bound } = claimed;
  const isSpelled = !/^\d/.test(numeral.text);
  if (unit === ORDINAL || (!unit && amount <= COUNTABLE)) return false;
  if (isSpelled && (amount <= COUNTABLE || unit?.dimension === "percent")) return false;
  // "for more than 50 years" may be reckoned from a date.
  if (bound && unit?.dimension === "time") return false;
  const quantities = stated.filter((value) => value.kind === "quantity");
  const isRound = /0$/.test(numeral.text) || !!bound;
  const mayDescribe = (other: Quantity): boolean => {
    const actual = !unit === !other.unit ? amountAs(claimed, other) : undefined;
    if (actual === undefined) return false;
    const isCutShort =
      claimed.step > other.step && actual > amount && actual < amount + claimed.step;
    return isCutShort || (isRound && Math.abs(actual - amount) <= 0.05 * actual);
  };
  if (quantities.some(mayDescribe) || isBrokenUp(numeral.text, index)) return false;
  // The same digits with another unit or scale are a conflict. Elsewhere, as in a name, they are beyond code.
  const digits = splitWords(numeral)[0]?.key;
  const conflicts = quantities.some(
    (other) =>
      splitWords(other.numeral)[0]?.key === digits &&
      other.unit !== ORDINAL &&
      (other.unit ?? other.step > 1),
  );
  return conflicts || !isMentioned(numeral, index);
}

/** Text from a scan or a PDF may have "1 187" or "31. 8". */
function isBrokenUp(numeral: string, index: SourceIndex): boolean {
  const groups = /^\d+(?:[.,]\d+)+/.exec(numeral)?.[0].split(/\D/);
  const broken = groups && new RegExp(`\\b${groups.join("[.,]?\\s")}\\b`);
  return !!broken && index.sources.some(({ text }) => broken.test(text));
}

function followsFrom({ amount, unit }: Quantity, amounts: readonly number[]): boolean {
  const equals = (value: number, slack = 1e-9 * amount): boolean =>
    Math.abs(value - amount) <= slack;
  if (amounts.some((value) => equals(value))) return false;
  const isShare = (a: number, b: number): boolean =>
    unit?.dimension === "percent" &&
    (equals((100 * a) / b, 0.5) || equals((100 * Math.abs(a - b)) / b, 0.5));
  return amounts.some((a, i) =>
    amounts.some((b, j) => i !== j && (equals(a + b) || equals(a - b) || isShare(a, b))),
  );
}

function isMentioned(span: Value | Quantity["numeral"], index: SourceIndex): boolean {
  return index.holding(splitWords(span)[0]?.stem ?? "").length > 0;
}
