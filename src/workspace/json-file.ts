import type { z } from "zod";
import { InputError, messageOf } from "../core/input-error";
import { parseJson } from "../formats/json";
import { withoutBom } from "./text-file";

/** The text of the JSON file at `path`, checked against its schema. */
export function parseJsonFile<T>(path: string, text: string, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = parseJson(withoutBom(text));
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map((issue) => [...issue.path, issue.message].join(": "));
  throw new InputError(`${path}: ${causes.join("; ")}`);
}
