import { relative } from "node:path";
import { InputError } from "../core/input-error";
import { isReport } from "../formats/report/content";
import { isLitter, isNamedSource, isNamedSummary, markupOf } from "./file-names";
import { findSources } from "./find-sources";
import { listsWebPages } from "./front-matter";
import { filesMatching, isFile } from "./patterns";
import { skimText } from "./text-file";

const PLAIN_TEXT = /\.te?xt$/i;
/** What stands among the ASCII of a UTF-16 file that is read as UTF-8. */
const UTF_16_BYTES = /^\uFFFD+|\0/g;

/**
 * The summaries that a path names: the file itself, or those in a folder or among a glob's
 * matches. With `sources` given, every text file but those is a summary.
 */
export async function findSummaries(path: string, sources?: readonly string[]): Promise<string[]> {
  if (await isFile(path)) return [path];
  const files = (await filesMatching(".", path)).map((file) => relative(".", file));
  if (!files.length) throw new InputError(`${path}: no such file`);
  const given = sources?.map((source) => relative(".", source));
  const summaries: string[] = [];
  for (const file of files) {
    if (isLitter(file) || (markupOf(file) === "plain" && !PLAIN_TEXT.test(file))) continue;
    // A summary in another encoding must be found too, so that its check names the cause.
    const text = (await skimText(file)).replace(UTF_16_BYTES, "");
    if (isReport(text)) continue;
    if (given ? !given.includes(file) && !isNamedSource(file) : await isSummary(file, text))
      summaries.push(file);
  }
  if (!summaries.length) throw new InputError(`${path}: holds no summary`);
  return summaries;
}

/** A link that is broken still makes a summary, so that its check names the cause. */
async function isSummary(path: string, text: string): Promise<boolean> {
  if (isNamedSummary(path)) return true;
  try {
    return (await findSources(path, listsWebPages(path, text) ? "" : text)).length > 0;
  } catch {
    return true;
  }
}
