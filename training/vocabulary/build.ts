/** Builds the concept vocabulary: `npx tsx training/vocabulary/build.ts DATA_FOLDER`. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { conceptKey } from "../../src/core/studies/concepts/key";
import {
  VOCABULARY_VERSION,
  type StoredVocabulary,
} from "../../src/core/studies/concepts/vocabulary";
import { modelFolder } from "../../src/models/folder";
import { readRows } from "../data";
import { readList } from "./lists";
import { readThesauri, type Concept } from "./thesauri";
import { commonest, countUsage, total, type Usage } from "./usage";
import { usualSpellings } from "./spellings";

const FEWEST_USES = 2;

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder that holds abstract_pool and the vocab_* files.");

const abstracts = readRows<{ text: string; also_in?: unknown }>(
  join(folder, "abstract_pool.jsonl.gz"),
)
  .filter((row) => !JSON.stringify(row.also_in ?? "").includes("dev"))
  .map((row) => row.text);
const thesauri = readThesauri(folder);
const usage = countUsage(
  abstracts,
  thesauri.flat().flatMap((concept) => concept.keys),
);

const { names, topics } = ownConcepts();
for (const concepts of thesauri) addConcepts(concepts, usage, names);
const { spellings, plurals } = usualSpellings(usage);

const stored: StoredVocabulary = {
  version: VOCABULARY_VERSION,
  names: sorted(names),
  topics: sorted(topics),
  spellings: sorted(spellings),
  plurals: sorted(plurals),
};
const json = JSON.stringify(stored).replace(/(?<=["}\d],|\{)"/g, '\n"');
writeFileSync(join(modelFolder("vocabulary"), "vocabulary.json"), `${json}\n`);
console.log(
  `${abstracts.length} abstracts: ${new Set(names.values()).size} concepts, ${names.size} synonyms, ${spellings.size} spellings`,
);

function ownConcepts(): { names: Map<string, string>; topics: Map<string, string> } {
  const own = { names: new Map<string, string>(), topics: new Map<string, string>() };
  for (const line of readList("concepts.txt")) {
    const [list = "", topic] = line.split(" < ");
    const [name = "", ...synonyms] = list.split(" | ");
    for (const key of [name, ...synonyms].map(conceptKey)) {
      if ((own.names.get(key) ?? name) !== name)
        throw new Error(`Two concepts have the key ${key}.`);
      own.names.set(key, name);
    }
    if (topic) own.topics.set(name, topic);
  }
  return own;
}

/** Adds the synonyms that abstracts use. An earlier source keeps its own, so no two concepts are ever chained. */
function addConcepts(
  concepts: readonly Concept[],
  { phrases }: Usage,
  known: Map<string, string>,
): void {
  const uses = (key: string): number => total(phrases.get(key));
  for (const { keys } of concepts) {
    const free = keys.filter((key) => !known.has(key) && uses(key) >= FEWEST_USES);
    const [usual] = free.toSorted((a, b) => uses(b) - uses(a));
    if (!usual) continue;
    const name = known.get(keys[0] ?? "") ?? commonest(phrases.get(usual));
    for (const key of free) known.set(key, name);
  }
}

function sorted(map: ReadonlyMap<string, string>): Record<string, string> {
  return Object.fromEntries([...map].sort(([a], [b]) => (a < b ? -1 : 1)));
}
