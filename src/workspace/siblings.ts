import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isNamedSource, isNamedSummary } from "./file-names";
import { filesMatching, foldName, isFile } from "./patterns";

/** What shares a report's name without being its text. */
const NO_PROSE =
  /\.(png|jpe?g|gif|svg|webp|mp[34]|wav|zip|css|js|aux|log|out|toc|bbl|blg|bcf|fls|fdb_latexmk|run\.xml|synctex\.gz|studies\.json)$/i;

/**
 * The files that a summary's name pairs it with, as groups in order of preference:
 * `report.source.*`, else `report.*`; for a bare `summary.md`, `source.*` with `sources/`.
 */
export async function siblingGroups(summary: string): Promise<string[][]> {
  if (!isNamedSummary(summary)) return [];
  const folder = dirname(summary);
  const names = (await readdir(folder).catch(() => [])).sort();
  const starting = async (prefix: string): Promise<string[]> => {
    const paths = names
      .filter((name) => foldName(name).startsWith(prefix))
      .map((n) => join(folder, n));
    const areFiles = await Promise.all(paths.map(isFile));
    return paths.filter((_, i) => areFiles[i]);
  };
  const stem = /^(.+\.)summary(\.|$)/.exec(foldName(basename(summary)))?.[1];
  if (stem !== undefined) {
    const isAnothers = (path: string): boolean => isNamedSource(basename(path).slice(stem.length));
    const plain = (await starting(stem)).filter(
      (path) => !isAnothers(path) && !NO_PROSE.test(path),
    );
    return [await starting(`${stem}source.`), plain];
  }
  const sources = names.find((name) => foldName(name) === "sources");
  return [
    [...(await starting("source.")), ...(sources ? await filesMatching(folder, sources) : [])],
  ];
}
