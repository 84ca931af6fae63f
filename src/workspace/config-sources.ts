import { dirname, posix } from "node:path";
import picomatch from "picomatch";
import type { Config } from "./config";
import { isNamedSource } from "./file-names";
import { foldName, relativeName, withSlashes } from "./patterns";

/**
 * The source patterns that a config gives a file; none if it is no summary.
 * A file that fits a pattern of each kind is what the more exact one makes it, so that both
 * `"**\/*.md": "notes"` and `"briefs/*.md": "**\/*"` mean what they seem to.
 */
export function configSources({ path, settings }: Config, file: string): string[] {
  const name = foldName(relativeName(dirname(path), file));
  const links = Object.entries(settings.summaries ?? {});
  const own = links.filter(([summaries]) => fits(name, summaries));
  const asSummary = exactness(own.map(([summaries]) => summaries));
  const asSource = exactness(links.flatMap(([, sources]) => sources).filter((p) => fits(name, p)));
  if (asSource > asSummary || (isNamedSource(file) && asSummary < name.length)) return [];
  return own.flatMap(([, sources]) => sources);
}

function fits(name: string, pattern: string): boolean {
  const plain = plainly(pattern);
  return name === plain || name.startsWith(`${plain}/`) || picomatch.isMatch(name, plain);
}

function plainly(pattern: string): string {
  return foldName(posix.normalize(withSlashes(pattern))).replace(/\/$/, "");
}

/** The most characters that one of the patterns spells out. */
function exactness(patterns: readonly string[]): number {
  const spelled = (pattern: string): string => plainly(pattern).replace(/\*\*\/|[*?]|\{.*?\}/g, "");
  return Math.max(0, ...patterns.map((pattern) => spelled(pattern).length));
}
