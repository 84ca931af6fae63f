import "@vscode-elements/elements/dist/vscode-button/index.js";
import "@vscode-elements/elements/dist/vscode-progress-bar/index.js";
import "@vscode-elements/elements/dist/vscode-textfield/index.js";
import type { HTMLAttributes } from "preact";

declare module "preact" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX can be extended in no other way.
  namespace JSX {
    interface IntrinsicElements {
      "vscode-button": Props<"vscode-button", "secondary" | "disabled" | "type">;
      "vscode-progress-bar": Props<"vscode-progress-bar", "indeterminate" | "value" | "max">;
      "vscode-textfield": Props<"vscode-textfield", "label" | "placeholder" | "value">;
    }
  }
}

type Props<
  Tag extends keyof HTMLElementTagNameMap,
  Keys extends keyof HTMLElementTagNameMap[Tag],
> = HTMLAttributes<HTMLElementTagNameMap[Tag]> & Partial<Pick<HTMLElementTagNameMap[Tag], Keys>>;
