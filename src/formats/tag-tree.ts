import { DomHandler, Parser, type ParserOptions } from "htmlparser2";
import { limit, MOST_DEPTH, MOST_TAGS } from "./limits";
import type { Element } from "./studies/elements";

export type Tree = DomHandler["root"];

const MOST_SPANNED = 100;

/** Parses HTML or XML, and stops at the first tag that is past a limit. */
export function parseTags(markup: string, options?: ParserOptions): Tree {
  const handler = new LimitedHandler();
  new Parser(handler, options).end(markup);
  return handler.root;
}

/** One by one, each removal would search all of its siblings. */
export function removeAll(elements: readonly Element[]): void {
  const removed = new Set<unknown>(elements);
  for (const parent of new Set(elements.map(({ parent }) => parent)))
    if (parent) parent.children = parent.children.filter((child) => !removed.has(child));
}

/** How many columns or rows a cell spans. */
export function spanOf(attribute = ""): number {
  return Math.min(MOST_SPANNED, Math.max(1, parseInt(attribute) || 1));
}

class LimitedHandler extends DomHandler {
  private tags = 0;

  override onopentag(name: string, attribs: Record<string, string>): void {
    this.tags += spanOf(attribs.colspan) * spanOf(attribs.rowspan);
    limit(this.tags, MOST_TAGS, "too many tags");
    limit(this.tagStack.length, MOST_DEPTH, "its tags are nested too deeply");
    super.onopentag(name, attribs);
  }

  /** Comments are left out of the tree. */
  override oncomment(): void {
    return;
  }
}
