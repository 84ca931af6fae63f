import type { ComponentChildren } from "preact";

export interface Column<Item> {
  /** Its class in the style sheet, and the field that corrects it. */
  readonly key: string;
  readonly title: string;
  /** What it sorts by, and shows unless it has `cell`. */
  readonly value: (item: Item) => string | number | undefined;
  readonly cell?: (item: Item) => ComponentChildren;
}

export interface Order {
  readonly key: string;
  readonly descending: boolean;
}

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Blank cells come last in both directions. */
export function sorted<Item>(
  items: readonly Item[],
  columns: readonly Column<Item>[],
  order?: Order,
): readonly Item[] {
  const column = columns.find(({ key }) => key === order?.key);
  if (!column) return items;
  const sign = order?.descending ? -1 : 1;
  return items
    .map((item) => ({ item, value: column.value(item) ?? "" }))
    .sort(({ value: a }, { value: b }) => {
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      const areNumbers = typeof a === "number" && typeof b === "number";
      return sign * (areNumbers ? a - b : collator.compare(String(a), String(b)));
    })
    .map(({ item }) => item);
}

/** A header goes through ascending, descending and the first order. */
export function nextOrder(order: Order | undefined, key: string): Order | undefined {
  if (order?.key !== key) return { key, descending: false };
  return order.descending ? undefined : { key, descending: true };
}
