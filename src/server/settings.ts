import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import { z } from "zod";
import { STRICTNESS } from "../core/check/strictness";
import { InputError } from "../core/input-error";

export const SECTION = "sourcebound";

/** The writer mends this in the editor's settings, and not in a file. */
export class SettingError extends InputError {}

/** One model serves every folder, so these are the same for all. */
export const machineSchema = z.object({
  threads: z.int().min(0).default(0),
  modelsFolder: z
    .string()
    .trim()
    .transform((path) => path.replace(/^~(?=$|[\\/])/, () => homedir()))
    .refine((path) => path === "" || isAbsolute(path), "expected an absolute path")
    .default(""),
});

/** `package.json` declares the same settings to VS Code. */
export const settingsSchema = machineSchema.extend({
  run: z.enum(["onType", "onSave"]).default("onType"),
  paused: z.boolean().default(false),
  severity: z.enum(["error", "warning", "information", "hint"]).default("warning"),
  strictness: z.enum(STRICTNESS).default("normal"),
});

export type MachineSettings = z.infer<typeof machineSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export function parseSettings<T>(schema: z.ZodType<T>, values: object): T {
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(
    ({ path, message }) => `The setting ${[SECTION, ...path].join(".")} is wrong: ${message}.`,
  );
  throw new SettingError(causes.join(" "));
}
