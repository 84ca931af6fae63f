import type { Range, Span } from "../span";

/** A stretch that no sentence runs out of. Its markup has become spaces. */
export interface Block extends Span {
  readonly kind: "paragraph" | "heading" | "label";
}

export interface Prose {
  readonly blocks: readonly Block[];
  /** Where markup is shown and not obeyed. */
  readonly code: readonly Range[];
}

export function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, spaces);
}

/** Line ends stay, so that lines and columns hold as well as offsets. */
export function spaces(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}
