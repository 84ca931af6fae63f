import { join } from "node:path";

/** Where a shipped model is. Bundles run from `dist/`; tests, training and benchmarks run this file as it is. */
export function modelFolder(name: string): string {
  return join(__dirname, __filename.endsWith(".ts") ? "../.." : "..", "models", name);
}
