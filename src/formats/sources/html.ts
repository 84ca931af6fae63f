import { DomUtils } from "htmlparser2";
import { InputError } from "../../core/input-error";
import { printBlocks, tidy } from "../blocks";
import { blocksIn } from "../element-blocks";
import type { Element } from "../studies/elements";
import { parseTags, removeAll } from "../tag-tree";
import { siteParts } from "./site-parts";

/** Not `head`, which a page need not close. */
const UNSEEN =
  /^(?:title|xml|script|style|noscript|template|svg|iframe|object|canvas|video|audio|select|textarea|annotation|rt|del)$/;
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

/**
 * The article in a saved web page. What is known to be the site's is taken away, and all else
 * stays: picking one block as the article would lose its standfirst, byline, boxes and tables.
 */
export function webPageText(html: string): string {
  const page = parseTags(html);
  const find = (test: (element: Element) => boolean): Element[] =>
    DomUtils.findAll(test, page.children);
  const title = tidy(DomUtils.textContent(find(({ name }) => name === "title").slice(0, 1)));
  const hasScripts = find(({ name }) => name === "script").length > 0;
  removeAll(find(isUnseen));
  removeAll(siteParts(page.children));
  removeAll(find(isButton));

  const text = printBlocks(blocksIn(page.children));
  if (!text && hasScripts)
    throw new InputError(
      "a web page whose text is loaded by scripts; print it to PDF, or paste its text",
    );
  const hasHeadline = find(({ name }) => name === "h1").length > 0;
  return text && title && !hasHeadline ? `${title}\n\n${text}` : text;
}

/** One that folds a section or sorts a column holds its heading. */
function isButton({ name, parent }: Element): boolean {
  return name === "button" && !/^(?:h\d|th|dt)$/.test((parent as Element).name);
}

/** A closed tab or fold holds part of the article. */
function isUnseen({ name, attribs }: Element): boolean {
  if (UNSEEN.test(name)) return true;
  const isFolded =
    attribs.hidden === "until-found" || /^(?:tabpanel|region)$/.test(attribs.role ?? "");
  const isHidden = "hidden" in attribs || HIDDEN_STYLE.test(attribs.style ?? "");
  return isHidden && !isFolded && !/^(?:html|body|main|article)$/.test(name);
}
