import type { Reader } from "./reader";

export const STRICTNESS = ["lenient", "normal", "strict"] as const;
export type Strictness = (typeof STRICTNESS)[number];

/** The same model and cache of readings, with that level's thresholds. */
export function withStrictness(reader: Reader, strictness: Strictness): Reader {
  if (strictness === "normal") return reader;
  return { ...reader, thresholds: { ...reader.thresholds, ...reader.thresholds[strictness] } };
}
