import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly children: ComponentChildren;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** Without one, the button submits its form. */
  readonly onClick?: () => void;
}

export function Button({ children, primary = false, disabled = false, onClick }: Props): VNode {
  return (
    <vscode-button
      secondary={!primary}
      disabled={disabled}
      type={onClick ? "button" : "submit"}
      // A double click on a row opens a pane under the pointer, where its second click may land.
      onClick={({ detail }) => disabled || detail > 1 || onClick?.()}
    >
      {children}
    </vscode-button>
  );
}
