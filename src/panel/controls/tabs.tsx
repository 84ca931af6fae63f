import type { VNode } from "preact";

interface Props {
  readonly tabs: Readonly<Record<string, VNode>>;
  readonly selected: string;
  readonly onSelect: (name: string) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Hidden tabs stay mounted, and so keep their search, order and selection. */
export function Tabs({ tabs, selected, onSelect }: Props): VNode {
  const names = Object.keys(tabs);
  const move = ({ key }: KeyboardEvent): void => {
    const name = names.at((names.indexOf(selected) + (STEPS[key] ?? 0)) % names.length);
    if (name === undefined || name === selected) return;
    onSelect(name);
    document.getElementById(`tab-${name}`)?.focus();
  };
  return (
    <>
      <div role="tablist" onKeyDown={move}>
        {names.map((name) => (
          <button
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === selected}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {names.map((name) => (
        <section
          key={name}
          role="tabpanel"
          aria-labelledby={`tab-${name}`}
          hidden={name !== selected}
        >
          {tabs[name]}
        </section>
      ))}
    </>
  );
}
