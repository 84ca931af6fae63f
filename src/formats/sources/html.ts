import { DomUtils, parseDocument } from "htmlparser2";
import { InputError } from "../../core/input-error";
import { printBlocks, tidy } from "../blocks";
import { blocksIn } from "../element-blocks";
import type { Element } from "../studies/elements";
import { siteParts } from "./site-parts";

const UNSEEN =
  /^(?:head|title|script|style|noscript|template|svg|iframe|object|canvas|video|audio|select|textarea|annotation|rt|del)$/;
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

/**
 * The article in a saved web page. What is known to be the site's is taken away, and all else
 * stays: picking one block as the article would lose its standfirst, byline, boxes and tables.
 */
export function webPageText(html: string): string {
  const { children } = parseDocument(html);
  const find = (test: (element: Element) => boolean): Element[] => DomUtils.findAll(test, children);
  const title = tidy(
    find(({ name }) => name === "title")
      .slice(0, 1)
      .map(DomUtils.textContent)
      .join(),
  );
  const hasScripts = find(({ name }) => name === "script").length > 0;
  find(isUnseen).forEach(DomUtils.removeElement);
  siteParts(children).forEach(DomUtils.removeElement);
  find(
    ({ name, parent }) => name === "button" && !/^(?:h\d|th|dt)$/.test((parent as Element).name),
  ).forEach(DomUtils.removeElement);

  const text = printBlocks(blocksIn(children));
  if (!text && hasScripts)
    throw new InputError(
      "a web page whose text is loaded by scripts; print it to PDF, or paste its text",
    );
  const hasHeadline = find(({ name }) => name === "h1").length > 0;
  return text && title && !hasHeadline ? `${title}\n\n${text}` : text;
}

/** A closed tab or fold holds part of the article. */
function isUnseen({ name, attribs }: Element): boolean {
  if (UNSEEN.test(name)) return true;
  const isFolded =
    attribs.hidden === "until-found" || /^(?:tabpanel|region)$/.test(attribs.role ?? "");
  const isHidden = "hidden" in attribs || HIDDEN_STYLE.test(attribs.style ?? "");
  return isHidden && !isFolded && !/^(?:html|body|main|article)$/.test(name);
}
