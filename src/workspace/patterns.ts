import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";

/** The files that a glob matches or a folder holds. The name of a folder may look like a glob. */
export async function filesMatching(folder: string, pattern: string): Promise<string[]> {
  const path = resolve(folder, pattern);
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (!isFolder && !isDynamicPattern(pattern)) return [];
  const cwd = isFolder ? path : folder;
  const names = await glob(isFolder ? "**" : pattern, {
    cwd,
    caseSensitiveMatch: false,
    ignore: ["**/node_modules"],
  });
  return names.sort().map((name) => resolve(cwd, name));
}

export async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

/** Whether a path, with its symbolic links followed, is in one of the folders. */
export async function isWithin(path: string, folders: readonly string[]): Promise<boolean> {
  const target = await realPlace(resolve(path));
  return (await Promise.all(folders.map((folder) => realPlace(resolve(folder))))).some((folder) => {
    const way = relative(folder, target);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  });
}

/** Where a file is or, if there is none, where it would be. */
function realPlace(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPlace(dirname(path)), basename(path)),
  );
}

/** A path or glob as typed on Windows. Before a bracket, a backslash escapes it. */
export function withSlashes(pattern: string): string {
  return pattern.replace(/\\(?![[\](){}])/g, "/");
}

/** A name whatever its case, and however its accents are encoded. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** A path as front matter and `sourcebound.json` write it, on every platform. */
export function relativeName(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}
