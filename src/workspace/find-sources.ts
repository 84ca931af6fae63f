import { basename, dirname, format, parse, resolve } from "node:path";
import { InputError } from "../core/input-error";
import { refuseOutside } from "./confine";
import { CONFIG_NAME, findConfig, type Config } from "./config";
import { configSources } from "./config-sources";
import { isLitter, isMarkdown, isNamedSummary } from "./file-names";
import { frontMatterSources } from "./front-matter";
import { filesMatching, isFile } from "./patterns";
import { siblingGroups } from "./siblings";
import { DOCUMENT_EXTENSION, readText } from "./text-file";

const WEB_ADDRESS = /^https?:/i;

/**
 * The absolute paths of a summary's sources: from its front matter, else the nearest
 * `sourcebound.json`, else its siblings. Empty if the file is no summary.
 */
export async function findSources(
  summaryPath: string,
  summaryText: string,
  { within }: { readonly within?: readonly string[] } = {},
): Promise<string[]> {
  const sources = await linkedSources(summaryPath, summaryText);
  for (const source of sources) await refuseOutside(source, within);
  return sources;
}

async function linkedSources(summaryPath: string, summaryText: string): Promise<string[]> {
  const summary = resolve(summaryPath);
  const inFrontMatter = frontMatterSources(summary, summaryText);
  if (inFrontMatter.length > 0) return expand(inFrontMatter, summary, { summary });

  const config = await findConfig(dirname(summary));
  const inConfig = config ? configSources(config, summary) : [];
  if (config && inConfig.length > 0) return expand(inConfig, config.path, { summary, config });

  for (const group of await siblingGroups(summary)) {
    const sources = await sourcesAmong(group, { summary, config });
    if (sources.length > 0) return sources;
  }
  return [];
}

interface Search {
  readonly summary: string;
  readonly config?: Config;
}

/** `owner` is the file that lists the patterns. Each must give a source. */
async function expand(patterns: string[], owner: string, search: Search): Promise<string[]> {
  const sources: string[] = [];
  for (const pattern of patterns) {
    const refusal = (cause: string): InputError =>
      new InputError(`${owner}: the source ${JSON.stringify(pattern)} ${cause}`);
    const path = resolve(dirname(owner), pattern);
    if (WEB_ADDRESS.test(pattern)) throw refusal("is a web address; save the page as a text file");
    if (path === search.summary) throw refusal("is the summary itself");
    const found = (await isFile(path))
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
    if (!(await isSummary(path, search))) kept.add(path);
  }
  const hasTextCopy = (path: string): boolean =>
    DOCUMENT_EXTENSION.test(path) && kept.has(format({ ...parse(path), base: "", ext: ".txt" }));
  return [...kept].filter((path) => !hasTextCopy(path));
}

/** Two summaries with the same error would otherwise support each other. */
async function isSummary(path: string, { summary, config }: Search): Promise<boolean> {
  if (path === summary || isNamedSummary(path)) return true;
  if (config && configSources(config, path).length > 0) return true;
  if (!isMarkdown(path)) return false;
  try {
    const named = frontMatterSources(path, await readText(path));
    // An article may list the web pages that it drew on.
    return named.some((name) => !WEB_ADDRESS.test(name));
  } catch {
    // Reading it as a source will report the cause.
    return false;
  }
}
