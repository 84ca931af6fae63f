import { DomUtils } from "htmlparser2";
import { tidy } from "../blocks";
import type { Element } from "../studies/elements";

const CONTROL = /^(?:nav|dialog|menu|navigation|search|alertdialog|menubar|toolbar)$/;
/** These are a site's outside an article, and the article's own inside it. */
const SURROUND = /^(?:header|footer|aside|banner|contentinfo|complementary)$/;
const SITE_CLASS =
  /(?:^|[^a-z])(?:nav|navbar|navigation|navbox|menu|breadcrumbs?|share|sharing|social|related|recommended|promo|ads?|advert\w*|sponsored|newsletter|subscribe|comments|skip|editsection|toc|sidebar|footer|masthead)(?![a-z])/i;
const BOILERPLATE_CLASS =
  /(?:^|\s)(?:ads?|advert\w*|comments|comments-\w+|newsletter\S*|site-footer)(?!\S)/i;
const COOKIE_CLASS = /cookie|consent|gdpr|onetrust|\bcmp\b/i;
const OVERLAY_CLASS = /banner|notice|popup|modal|overlay|consent|(?<![a-z])bar\b/i;
const COOKIE_NOTICE = /\b(?:uses?|using|accept|allow|reject)(?: \w+){0,3} cookies\b/i;

interface Page {
  /** The length of its text. */
  readonly whole: number;
  /** The headline and the article, with all that holds them. */
  readonly cores: ReadonlySet<unknown>;
  readonly hasArticle: boolean;
}

/** The parts of a page that belong to its site: navigation, banners, advertisements and readers' comments. */
export function siteParts(nodes: Element["children"]): Element[] {
  const find = (test: (element: Element) => boolean): Element[] => DomUtils.findAll(test, nodes);
  const lengthOf = (node: Element | Element["children"]): number =>
    tidy(DomUtils.textContent(node)).length;
  const articles = find(isArticle);
  // Teasers and comments are marked as articles too, and a site's name as a headline.
  const headlines = find(({ name }) => name === "h1");
  const headline = headlines.find(isInArticle) ?? headlines.at(-1);
  const [longest] = articles
    .map((element) => ({ element, length: lengthOf(element) }))
    .sort((a, b) => b.length - a.length);
  const cores = new Set<unknown>();
  for (const core of [headline, longest?.element])
    for (let node: Element["parent"] | undefined = core; node; node = node.parent) cores.add(node);
  const page = { whole: lengthOf(nodes), cores, hasArticle: articles.length > 0 };
  return find((element) => isSites(element, page));
}

function isSites(element: Element, { whole, cores, hasArticle }: Page): boolean {
  const { name, attribs, children } = element;
  if (CONTROL.test(name) || CONTROL.test(attribs.role ?? "")) return !cores.has(element);
  if (!/^(?:div|section|aside|header|footer|ul|ol|form|span|a|p|table|td)$/.test(name))
    return false;
  const names = `${attribs.class ?? ""} ${attribs.id ?? ""} ${attribs["aria-label"] ?? ""}`;
  const isSurround = SURROUND.test(name) || SURROUND.test(attribs.role ?? "");
  const isList = /^(?:ul|ol|td)$/.test(name);
  const hasButton = children.some((child) => DomUtils.isTag(child) && child.name === "button");
  if (
    !isSurround &&
    !isList &&
    !hasButton &&
    !SITE_CLASS.test(names) &&
    !COOKIE_CLASS.test(names) &&
    !OVERLAY_CLASS.test(names)
  )
    return false;
  if (cores.has(element)) return false;

  const text = tidy(DomUtils.textContent(element));
  const links = DomUtils.getElementsByTagName("a", element);
  const linked = tidy(DomUtils.textContent(links)).length / Math.max(1, text.length);
  const isInside = isInArticle(element);
  if (COOKIE_NOTICE.test(text) && text.length < 2000 && (hasButton || OVERLAY_CLASS.test(names)))
    return true;
  if (COOKIE_CLASS.test(names) && !isInside && /cookie/i.test(text) && text.length < whole / 2)
    return true;
  if (isSurround && !isInside) return name === "aside" ? linked > 0.3 || hasArticle : true;
  if (BOILERPLATE_CLASS.test(names)) return hasArticle || text.length < whole / 2;
  if (SITE_CLASS.test(names)) return linked > 0.5 || (!isInside && hasArticle);
  return isList && !isInside && links.length > 2 && linked > 0.8;
}

function isArticle({ name, attribs }: Element): boolean {
  return name === "article" || name === "main" || attribs.role === "main";
}

function isInArticle({ parent }: Element): boolean {
  return !!parent && DomUtils.isTag(parent) && (isArticle(parent) || isInArticle(parent));
}
