import type { VNode } from "preact";

export function Search({
  search,
  onSearch,
}: {
  search: string;
  onSearch: (search: string) => void;
}): VNode {
  return (
    <vscode-textfield
      class="search"
      label="Search"
      placeholder="Search"
      value={search}
      onInput={(event) => onSearch(event.currentTarget.value)}
    />
  );
}

/** Tests by their labels. The first is the one chosen at the start. */
export type Filters<Item> = Readonly<Record<string, (item: Item) => boolean>>;

interface Props<Item> {
  readonly label: string;
  readonly filters: Filters<Item>;
  readonly chosen?: string;
  readonly onChoose: (name: string) => void;
}

export function Filter<Item>({ label, filters, chosen, onChoose }: Props<Item>): VNode {
  const names = Object.keys(filters);
  return (
    <select
      aria-label={label}
      value={chosen ?? names[0]}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {names.map((name) => (
        <option value={name}>{name}</option>
      ))}
    </select>
  );
}

export function passes<Item>(item: Item, filters: Filters<Item>, chosen?: string): boolean {
  return chosen === undefined || (filters[chosen]?.(item) ?? true);
}
