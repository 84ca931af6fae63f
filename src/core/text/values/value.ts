import type { Span } from "../span";
import type { Unit } from "./units";

/** A number, date, time or score. Where a spelling has two readings ("5m", "3/4/2020"), each is a value. */
export type Value = Quantity | CalendarDate | Clock | Score;

export interface Quantity extends Span {
  readonly kind: "quantity";
  readonly amount: number;
  /** The last place that the numeral states: 100,000 for "3.5 million". */
  readonly step: number;
  /** The number alone, with its scale: "3.5 million" in "$3.5 million". */
  readonly numeral: Span;
  readonly unit?: Unit;
  readonly bound?: Bound;
}

/** Words before a quantity that loosen it, such as "about" or "more than". */
export interface Bound extends Span {
  readonly side: "about" | "above" | "below";
}

export interface CalendarDate extends Span {
  readonly kind: "date";
  readonly parts: Partial<Record<DatePart, Span & { readonly value: number }>>;
}

export const DATE_PARTS = ["weekday", "day", "month", "year"] as const;
export type DatePart = (typeof DATE_PARTS)[number];

export interface Clock extends Span {
  readonly kind: "time";
  /** Since midnight. */
  readonly minutes: number;
}

export interface Score extends Span {
  readonly kind: "score";
  readonly points: readonly [number, number];
}
