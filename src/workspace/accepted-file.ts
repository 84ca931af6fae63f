import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { z } from "zod";
import { covers, type Acceptance } from "../core/check/accepted";
import { findConfigPath } from "./config";
import { isOutside, readUnlinked, refuseOutside } from "./confine";
import { parseJsonFile } from "./json-file";
import { relativeName } from "./patterns";
import { inStyleOf } from "./text-file";
import { writeText } from "./write-text";

export const ACCEPTED_NAME = ".sourcebound-accepted.json";

const schema = z.strictObject({
  version: z.literal(1, "this Sourcebound reads version 1"),
  summaries: z.record(
    z.string(),
    z.array(z.strictObject({ text: z.string(), sentence: z.string() })),
  ),
});

/** Changes wait their turn, so that two quick ones cannot lose each other. */
let changing: Promise<unknown> = Promise.resolve();

/** What the writer has accepted in a summary, from the files in its folder and above. With `within`, none outside those folders. */
export async function readAcceptances(
  summaryPath: string,
  within?: readonly string[],
): Promise<Acceptance[]> {
  const lists = (await acceptedFiles(summaryPath, within)).map(
    async (path) => summariesIn(path, await readUnlinked(path))[nameIn(path, summaryPath)] ?? [],
  );
  return (await Promise.all(lists)).flat();
}

/** Writes to the workspace's nearest file, else to a new one: beside `sourcebound.json`, at the root, or beside the summary. */
export function accept(
  summaryPath: string,
  acceptance: Acceptance,
  workspaceRoot?: string,
  within?: readonly string[],
): Promise<void> {
  return inTurn(async () => {
    const folder = dirname(resolve(summaryPath));
    const config = findConfigPath(folder);
    const homes = [...(await acceptedFiles(summaryPath, within)), ...(config ? [config] : [])];
    const home = homes.find((path) => !workspaceRoot || path.startsWith(join(workspaceRoot, sep)));
    const path = join(home ? dirname(home) : (workspaceRoot ?? folder), ACCEPTED_NAME);
    await refuseOutside(path, within);
    const { text, sentence } = acceptance;
    await change(path, summaryPath, (list) =>
      list.some((old) => covers(old, acceptance)) ? list : [...list, { text, sentence }],
    );
  });
}

export function unaccept(
  summaryPath: string,
  acceptance: Acceptance,
  within?: readonly string[],
): Promise<void> {
  return inTurn(async () => {
    for (const path of await acceptedFiles(summaryPath, within))
      await change(path, summaryPath, (list) => list.filter((old) => !covers(old, acceptance)));
  });
}

function inTurn(task: () => Promise<void>): Promise<void> {
  const changed = changing.then(task);
  changing = changed.catch(() => undefined);
  return changed;
}

async function change(
  path: string,
  summaryPath: string,
  update: (list: readonly Acceptance[]) => readonly Acceptance[],
): Promise<void> {
  const old = existsSync(path) ? await readUnlinked(path) : undefined;
  const stored = old === undefined ? {} : summariesIn(path, old);
  const name = nameIn(path, summaryPath);
  const list = update(stored[name] ?? []);
  if (list.length === (stored[name] ?? []).length) return;
  const entries = Object.entries({ ...stored, [name]: list }).filter(([, each]) => each.length);
  const file = { version: 1, summaries: Object.fromEntries(entries) };
  await writeText(path, inStyleOf(old ?? "", `${JSON.stringify(file, null, 2)}\n`));
}

function summariesIn(path: string, text: string): Record<string, readonly Acceptance[]> {
  return parseJsonFile(path, text, schema).summaries;
}

/** Nearest first. */
async function acceptedFiles(path: string, within?: readonly string[]): Promise<string[]> {
  const folder = dirname(resolve(path));
  if (await isOutside(folder, within)) return [];
  const above = dirname(folder) === folder ? [] : await acceptedFiles(folder, within);
  const file = join(folder, ACCEPTED_NAME);
  return existsSync(file) ? [file, ...above] : above;
}

/** macOS gives accented names decomposed, and Git composes them. */
function nameIn(file: string, summaryPath: string): string {
  return relativeName(dirname(file), resolve(summaryPath)).normalize();
}
