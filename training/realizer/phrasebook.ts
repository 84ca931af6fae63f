import { readFileSync } from "node:fs";
import type { Random } from "../random";

/** The ways to say each name. */
export type Phrasebook = Map<string, string[]>;

export function readPhrasebook(path: string): Phrasebook {
  const phrasebook: Phrasebook = new Map();
  for (const [, name = "", way = ""] of readFileSync(path, "utf8").matchAll(/^([a-z ]+): (.*)/gm))
    phrasebook.set(name, [...(phrasebook.get(name) ?? []), way]);
  return phrasebook;
}

/** One of the texts that a template stands for. */
export function expand(template: string, phrasebook: Phrasebook, random: Random): string {
  const canBeSaid = (way: string): boolean =>
    [...way.matchAll(/\{(.*?)\}/g)].every(([, name = ""]) => phrasebook.get(name)?.length);
  return template
    .replace(/\((.*?)\)/g, (_, either: string) => random.pick(either.split("|")) ?? "")
    .replace(/\{(.*?)\}/g, (_, name: string) =>
      expand(random.pick(phrasebook.get(name)?.filter(canBeSaid) ?? []) ?? "", phrasebook, random),
    );
}
