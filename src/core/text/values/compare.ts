import { ORDINAL } from "./units";
import { DATE_PARTS, type CalendarDate, type Quantity, type Value } from "./value";

/** How far "about" stretches, and how far past a bound the true amount may lie for the bound to describe it. */
const ABOUT = 0.1;
const BOUND_REACH = 2;

/** Whether the value that a summary states is true of the value that a source states. */
export function fits(claimed: Value, stated: Value): boolean {
  switch (claimed.kind) {
    case "quantity":
      return stated.kind === "quantity" && quantityFits(claimed, stated);
    case "date":
      return stated.kind === "date" && dateFits(claimed, stated);
    case "time":
      return stated.kind === "time" && claimed.minutes === stated.minutes;
    case "score":
      return (
        stated.kind === "score" &&
        claimed.points.toSorted().join() === stated.points.toSorted().join()
      );
  }
}

/** The stated amount in the claimed unit; nothing if the units measure different things. */
export function amountAs(claimed: Quantity, stated: Quantity): number | undefined {
  if ((claimed.unit === ORDINAL) !== (stated.unit === ORDINAL)) return undefined;
  if (!claimed.unit || !stated.unit) return stated.amount;
  if (claimed.unit.dimension !== stated.unit.dimension) return undefined;
  return (stated.amount * stated.unit.size) / claimed.unit.size;
}

function quantityFits(claimed: Quantity, stated: Quantity): boolean {
  const amount = amountAs(claimed, stated);
  if (amount === undefined) return false;
  const side = claimed.bound?.side;
  const gap = Math.abs(amount - claimed.amount);
  if (gap <= 1e-9 * amount) return true;
  // Only the very same number carries over between a bare count and a measure.
  if (!claimed.unit !== !stated.unit) return false;
  if (side === "above" && amount > claimed.amount) return amount < claimed.amount * BOUND_REACH;
  if (side === "below" && amount < claimed.amount) return amount > claimed.amount / BOUND_REACH;
  if (side === "about") return gap <= Math.max(ABOUT * amount, claimed.step / 2);
  const isConverted = claimed.unit?.size !== stated.unit?.size;
  const isRounded = claimed.step > stated.step && gap <= ABOUT * amount;
  return isConverted
    ? gap <= Math.max(0.02 * amount, Math.min(claimed.step / 2, ABOUT * amount))
    : !side && isRounded && gap <= claimed.step / 2;
}

function dateFits(claimed: CalendarDate, stated: CalendarDate): boolean {
  return DATE_PARTS.every(
    (part) => !claimed.parts[part] || claimed.parts[part].value === stated.parts[part]?.value,
  );
}
