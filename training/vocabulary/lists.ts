import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The lines of a list in this folder, without its comments. */
export function readList(name: string): string[] {
  return readFileSync(join(__dirname, name), "utf8").match(/^[^#\r\n].*/gm) ?? [];
}
