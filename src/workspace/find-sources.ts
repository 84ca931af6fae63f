import { basename, dirname, format, parse, posix, resolve } from "node:path";
import picomatch from "picomatch";
import { InputError } from "../core/input-error";
import { isReport } from "../formats/report/content";
import { CONFIG_NAME, findConfig, type Config } from "./config";
import { configSources } from "./config-sources";
import { isOutside, refuseOutside } from "./confine";
import { isLitter, isNamedSummary, isOutputOf, markupOf } from "./file-names";
import { frontMatterSources, listsWebPages } from "./front-matter";
import { filesMatching, isFile, withSlashes } from "./patterns";
import { siblingGroups } from "./siblings";
import { skimText } from "./text-file";

/** These cannot be read, so a file of the same name stands in: `talk.vtt` for `talk.mp4`. */
const UNREADABLE = /\.(doc|odt|rtf|pages|xlsx?|pptx?|mp[34]|m4a|mov|wav|png|jpe?g|tiff?)$/i;
/** What a browser saves beside `page.html`, in `page_files`. */
const PAGE_ASSET = /^(.*)_files[\\/]/;
const WEB_PAGE = /\.html?$/i;
const WEB_ADDRESS = /^https?:/i;

/**
 * The absolute paths of a summary's sources: from its front matter, else the nearest
 * `sourcebound.json`, else its siblings. Empty if the file is no summary.
 * With `within`, a source whose real path is outside those folders is refused.
 */
export async function findSources(
  summaryPath: string,
  summaryText: string,
  { within }: { readonly within?: readonly string[] } = {},
): Promise<string[]> {
  const sources = await linkedSources(summaryPath, summaryText, within);
  for (const source of sources) await refuseOutside(source, within);
  return sources;
}

async function linkedSources(
  summaryPath: string,
  summaryText: string,
  within?: readonly string[],
): Promise<string[]> {
  if (isReport(summaryText)) return [];
  const summary = resolve(summaryPath);
  const inFrontMatter = frontMatterSources(summary, summaryText);
  if (inFrontMatter.length > 0) return expand(inFrontMatter, summary, { summary, within });

  const config = await findConfig(dirname(summary), within);
  const inConfig = config ? configSources(config, summary) : [];
  if (config && inConfig.length > 0)
    return expand(inConfig, config.path, { summary, config, within });

  for (const group of await siblingGroups(summary)) {
    const sources = await sourcesAmong(group, { summary, config, within });
    if (sources.length > 0) return sources;
  }
  return [];
}

interface Search {
  readonly summary: string;
  readonly config?: Config;
  readonly within?: readonly string[];
}

/** `owner` is the file that lists the patterns. Each must give a source. */
async function expand(patterns: string[], owner: string, search: Search): Promise<string[]> {
  const sources: string[] = [];
  for (const typed of patterns) {
    const pattern = withSlashes(typed);
    const refusal = (cause: string): InputError =>
      new InputError(`${owner}: the source ${JSON.stringify(typed)} ${cause}`);
    const path = resolve(dirname(owner), pattern);
    if (WEB_ADDRESS.test(pattern)) throw refusal("is a web address; save the page as HTML or PDF");
    if (path === search.summary) throw refusal("is the summary itself");
    // Before any search, which could crawl the whole disk, or tell what is on it.
    const isOne = await isFile(path);
    const { base } = picomatch.scan(posix.normalize(pattern));
    await refuseOutside(isOne ? path : resolve(dirname(owner), base), search.within);
    const found = isOne
      ? [path]
      : await sourcesAmong(await filesMatching(dirname(owner), pattern), search);
    if (found.length === 0) throw refusal("was not found");
    sources.push(...found);
  }
  return [...new Set(sources)];
}

/** Sifts files that nobody named one by one. */
async function sourcesAmong(paths: readonly string[], search: Search): Promise<string[]> {
  const kept = new Set<string>();
  for (const path of paths) {
    if (isLitter(path) || basename(path) === CONFIG_NAME) continue;
    if (!(await mayRepeatSummary(path, search))) kept.add(path);
  }
  const stemOf = (path: string): string => format({ ...parse(path), base: "", ext: "" });
  const readable = new Set([...kept].filter((path) => !UNREADABLE.test(path)).map(stemOf));
  const isSpare = (path: string): boolean =>
    (UNREADABLE.test(path) && readable.has(stemOf(path))) ||
    readable.has(PAGE_ASSET.exec(path)?.[1] ?? "");
  return [...kept].filter((path) => !isSpare(path));
}

/** Another summary, this one's typeset copy and a report on it would all support its errors. */
async function mayRepeatSummary(
  path: string,
  { summary, config, within }: Search,
): Promise<boolean> {
  if (path === summary || isNamedSummary(path) || isOutputOf(summary, path)) return true;
  if (config && configSources(config, path).length > 0) return true;
  const hasMarkup = markupOf(path) !== "plain" || WEB_PAGE.test(path);
  if (!hasMarkup || (await isOutside(path, within))) return false;
  const text = await skimText(path);
  if (isReport(text)) return true;
  try {
    return !listsWebPages(path, text) && frontMatterSources(path, text).length > 0;
  } catch {
    // Broken front matter makes no summary of a source.
    return false;
  }
}
