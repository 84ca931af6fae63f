import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { draftSettingsSchema } from "../core/draft/settings";
import { isOutside, readUnlinked } from "./confine";
import { parseJsonFile } from "./json-file";

export const CONFIG_NAME = "sourcebound.json";

const pattern = z.string().min(1);

/** The build also writes this as a JSON Schema, for completion in the editor. */
export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1, "this Sourcebound reads version 1").describe("The version of this format."),
  summaries: z
    .record(
      pattern,
      z.union([pattern, z.array(pattern).min(1)], "expected a path or a list of paths"),
    )
    .optional()
    .describe(
      "For each summary, or glob of summaries, its sources: files, folders or globs. All are relative to this file.",
    ),
  drafts: draftSettingsSchema.optional().describe("How studies are summed up in drafts."),
});

export type Settings = z.infer<typeof configSchema>;

export interface Config {
  readonly path: string;
  readonly settings: Settings;
}

/** The `sourcebound.json` in `folder`, or the nearest one above it. With `within`, none outside those folders. */
export async function findConfig(
  folder: string,
  within?: readonly string[],
): Promise<Config | undefined> {
  const path = findConfigPath(folder);
  if (path === undefined || (await isOutside(dirname(path), within))) return undefined;
  return { path, settings: parseConfig(path, await readUnlinked(path)) };
}

export function findConfigPath(folder: string): string | undefined {
  const path = join(folder, CONFIG_NAME);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findConfigPath(dirname(folder));
}

export function parseConfig(path: string, text: string): Settings {
  return parseJsonFile(path, text, configSchema);
}
