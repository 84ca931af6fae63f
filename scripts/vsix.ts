import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { copyRuntime } from "./runtime";

/** Gives an ignore file for vsce that lets in this platform's runtime, and no other. */
export function ignoreFileFor(platform: string): string {
  const rules = readFileSync(".vscodeignore", "utf8");
  const path = `build/${platform}.vscodeignore`;
  mkdirSync("build", { recursive: true });
  writeFileSync(path, rules.replace("!bin/**", `!${copyRuntime(platform)}/*`));
  return path;
}
