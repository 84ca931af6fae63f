import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Column, nextOrder, type Order, sorted } from "./sorting";

interface Props<Item> {
  /** In lower case, also its class in the style sheet. */
  readonly label: string;
  readonly columns: readonly Column<Item>[];
  readonly items: readonly Item[];
  readonly lines: 1 | 2;
  readonly keyOf: (item: Item) => string;
  readonly classOf?: (item: Item) => string | false | undefined;
  readonly empty: string;
  readonly selected?: string;
  readonly onSelect: (key: string) => void;
  /** By Enter, F2 or a double click, or by one click with `opensOnClick`. */
  readonly onOpen?: (item: Item, column?: string) => void;
  readonly opensOnClick?: boolean;
  readonly onDelete?: (item: Item) => void;
}

const ROW_HEIGHTS = { 1: 28, 2: 44 };
const SPARE_ROWS = 8;

/** A sortable table that draws only the rows in view. */
export function Grid<Item>(props: Props<Item>): VNode {
  const { label, columns, keyOf, selected, onSelect, onOpen } = props;
  const [order, setOrder] = useState<Order>();
  const items = useMemo(() => sorted(props.items, columns, order), [props.items, columns, order]);
  const current = useMemo(
    () => items.findIndex((item) => keyOf(item) === selected),
    [items, selected],
  );
  const rowHeight = ROW_HEIGHTS[props.lines];
  const { body, top, height, measure } = useViewport();
  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const last = Math.ceil((top + height) / rowHeight) + SPARE_ROWS;
  const id = useId();

  useLayoutEffect(() => {
    const element = body.current;
    if (!element || current < 0) return;
    const lowest = (current + 1) * rowHeight - element.clientHeight;
    element.scrollTop = Math.min(current * rowHeight, Math.max(element.scrollTop, lowest));
  }, [selected, height]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey) return;
    const target = rowAfter(event.key, current, Math.floor(height / rowHeight), items.length);
    const item = items[target ?? current];
    if (!item) return;
    if (target !== undefined) onSelect(keyOf(item));
    else if (event.key === "Enter" || event.key === "F2") onOpen?.(item);
    else if (event.key === "Delete") props.onDelete?.(item);
    else return;
    event.preventDefault();
  };
  const sortBy = (key: string): void => {
    setOrder(nextOrder(order, key));
    body.current?.scrollTo(0, 0);
  };

  return (
    <div
      role="grid"
      class={label.toLowerCase()}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={items.length + 1}
      aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
      onKeyDown={onKeyDown}
    >
      <Header columns={columns} order={order} onSort={sortBy} />
      <div role="rowgroup" ref={body} tabIndex={-1} onScroll={measure} onFocus={focusGrid}>
        <div role="presentation" style={{ height: `${items.length * rowHeight}px` }}>
          {items.slice(first, last).map((item, offset) => (
            <div
              role="row"
              key={keyOf(item)}
              id={`${id}-${first + offset}`}
              class={props.classOf?.(item) || undefined}
              style={{ top: `${(first + offset) * rowHeight}px`, height: `${rowHeight}px` }}
              aria-rowindex={first + offset + 2}
              aria-selected={first + offset === current}
              onClick={() => {
                onSelect(keyOf(item));
                if (props.opensOnClick) onOpen?.(item);
              }}
            >
              {columns.map(({ key, value, cell }) => (
                <div
                  role="gridcell"
                  class={key}
                  title={cell ? undefined : value(item)?.toString()}
                  onDblClick={() => onOpen?.(item, key)}
                >
                  {(cell ?? value)(item)}
                </div>
              ))}
            </div>
          ))}
        </div>
        {items.length === 0 && <p class="empty">{props.empty}</p>}
      </div>
    </div>
  );
}

/** Moves the keyboard to the grid of the tab in view. */
export function focusGrid(): void {
  document.querySelector<HTMLElement>("[role=tabpanel]:not([hidden]) [role=grid]")?.focus();
}

interface HeaderProps<Item> {
  readonly columns: readonly Column<Item>[];
  readonly order?: Order;
  readonly onSort: (key: string) => void;
}

function Header<Item>({ columns, order, onSort }: HeaderProps<Item>): VNode {
  const way = order?.descending ? "descending" : "ascending";
  return (
    <div role="row" class="header" aria-rowindex={1}>
      {columns.map(({ key, title }) => (
        <div role="columnheader" class={key} aria-sort={order?.key === key ? way : undefined}>
          <button onClick={() => onSort(key)}>{title}</button>
        </div>
      ))}
    </div>
  );
}

function rowAfter(key: string, row: number, page: number, rows: number): number | undefined {
  const targets: Partial<Record<string, number>> = {
    ArrowDown: row + 1,
    ArrowUp: row - 1,
    PageDown: row + page,
    PageUp: row - page,
    Home: 0,
    End: rows - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(rows - 1, target));
}

interface Viewport {
  readonly body: { current: HTMLDivElement | null };
  readonly top: number;
  readonly height: number;
  readonly measure: () => void;
}

function useViewport(): Viewport {
  const body = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ top: 0, height: 0 });
  const measure = (): void =>
    setSize({ top: body.current?.scrollTop ?? 0, height: body.current?.clientHeight ?? 0 });
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (body.current) observer.observe(body.current);
    return () => observer.disconnect();
  }, []);
  return { body, ...size, measure };
}
