import { existsSync } from "node:fs";
import { join } from "node:path";

const NAMES = ["reader", "extractor", "vocabulary", "selector", "realizer"];

/**
 * Where a model is: in the folder of other models, if that holds it, and otherwise as shipped.
 * Bundles run from `dist/`; tests, training and benchmarks run this file as it is.
 */
export function modelFolder(name: string, others = process.env.SOURCEBOUND_MODELS): string {
  if (others && !NAMES.some((each) => existsSync(join(others, each))))
    throw new Error(`${others} holds none of the folders ${NAMES.join(", ")}`);
  if (others && existsSync(join(others, name))) return join(others, name);
  return join(__dirname, __filename.endsWith(".ts") ? "../.." : "..", "models", name);
}
