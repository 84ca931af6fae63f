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
      onClick={() => disabled || onClick?.()}
    >
      {children}
    </vscode-button>
  );
}
