import type { ComponentChildren, VNode } from "preact";
import { focusGrid } from "../controls/grid";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly onClose: () => void;
}

/** The pane that goes with a grid's selected row. */
export function Details({ title, children, onClose }: Props): VNode {
  const close = (): void => {
    onClose();
    focusGrid();
  };
  return (
    <aside aria-label="Details" onKeyDown={({ key }) => key === "Escape" && close()}>
      <header>
        <h2 title={title}>{title}</h2>
        <button aria-label="Close" title="Close" onClick={close}>
          ✕
        </button>
      </header>
      {children}
    </aside>
  );
}
