/** Writes the realizer's examples and word list. Usage: tsx training/realizer/examples.ts DATA_FOLDER EXAMPLES MODEL_FOLDER */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fill } from "../../src/core/draft/realize/fill";
import { MORE_RESEARCH } from "../../src/core/draft/realize/grammar";
import {
  canOmitExposure,
  CONSTRUCTIONS,
  skeletonOf,
  wordsOf,
} from "../../src/core/draft/realize/prototypes";
import { readBack, saysTheSame } from "../../src/core/draft/realize/read-back";
import { LINKS, VERDICT_OPERATORS } from "../../src/core/draft/realize/wording";
import type { Result, Statement, VerdictKind, Wording } from "../../src/core/draft/realize/wording";
import { MARKS, type StoredWords } from "../../src/models/realizer";
import { readRows, toJsonLines } from "../data";
import { seeded } from "../random";
import { expand, readPhrasebook } from "./phrasebook";

const COUNT = 13_000;
const [data = "", examplesPath = "", modelFolder = ""] = process.argv.slice(2);
const random = seeded(5);
const phrasebook = readPhrasebook(join(__dirname, "wordings.txt"));
phrasebook.set("real research", realCallsForResearch());

const COMMON: Result[] = ["increase", "decrease", "unclear"];
const RESULTS: Result[] = [...COMMON, ...COMMON, ...COMMON, "control", "control"];
const RARE: Result[] = ["satisfy", "contain", "varied"];
const DETAILED: VerdictKind[] = ["few", "reviewed", "narrow", "laboratory"];

interface Example {
  readonly input: string[];
  readonly output: string[];
}

const examples = Array.from({ length: COUNT }, () =>
  random.chance(0.25) ? verdict() : statement(),
);
const words = [...new Set([...MARKS, ...examples.flatMap((e) => [...e.input, ...e.output])])];
const idsOf = (some: string[]): number[] => some.map((word) => words.indexOf(word));
mkdirSync(modelFolder, { recursive: true });
writeFileSync(
  join(modelFolder, "words.json"),
  JSON.stringify({ version: 1, words } satisfies StoredWords),
);
writeFileSync(
  examplesPath,
  toJsonLines(examples.map((e) => ({ input: idsOf(e.input), output: idsOf(e.output) }))),
);

function statement(): Example {
  const said = statementOf(pick(["full", "full", "full", "full", "short", "further"] as const));
  const { pair, result, isCausal } = said;
  const isFull = !!pair?.exposure;
  const kind = joinedKind(said);
  const link = kind !== "agreed" && result !== "alike" && random.chance(0.3) && pick(LINKS);
  const construction = isFull && kind !== "agreed" ? pick(CONSTRUCTIONS) : "subject";
  const wording: Wording = {
    link: link || undefined,
    statement: said,
    verdict: kind && { kind },
    citation: "[1]",
  };
  const object = pair?.outcome === "pain" ? "outcome" : "amount";
  const meaning = `${isCausal ? "causal" : "associated"} ${result}`;
  const meant = (name: string): string[] =>
    phrasebook.get(`${name} ${meaning} ${object}`) ?? phrasebook.get(`${name} ${meaning}`) ?? [];
  const phrases = new Map([...phrasebook, ["object", [`<${object}>`]]]);
  for (const name of ["clause", "noun", "short", "further"]) phrases.set(name, meant(name));
  const isAgreeing = isFull && kind === "agreed";
  const body = isAgreeing ? "agreeing" : isFull ? construction : pair ? "further" : "short";
  const closing = kind && !isAgreeing ? `{closing ${kind}}` : "";
  const template = `${link ? `{${link}} ` : ""}{${body}} <citation>${closing}.`;
  return checked(wording, skeletonOf(wording, construction), expand(template, phrases, random));
}

/** A short one names no pair, and a further one only its outcome. */
function statementOf(form: "full" | "short" | "further"): Statement {
  const base = { studies: "two trials", rider: "", isCausal: random.chance(0.55) };
  if (form === "short") {
    return random.chance(0.35)
      ? { ...base, result: "alike", isCausal: false }
      : { ...base, result: "unclear" };
  }
  const result = pick(random.chance(0.1) ? RARE : RESULTS);
  const further = { ...base, result, pair: { exposure: "", outcome: "pain" } };
  if (form === "further") return canOmitExposure(further) ? further : statementOf(form);
  const pair = { exposure: "tea", outcome: pick(["the risk of gout", "pain"]) };
  return { ...base, result, isCausal: base.isCausal || result === "contain", pair };
}

function joinedKind({ pair, result }: Statement): "partial" | "agreed" | undefined {
  if (random.chance(pair ? 0.7 : 0.5)) return undefined;
  if (result === "alike") return "agreed";
  return pair?.exposure && random.chance(0.5) ? "agreed" : "partial";
}

function verdict(): Example {
  const kind = pick([...(Object.keys(VERDICT_OPERATORS) as VerdictKind[]), "few"] as const);
  const detail = DETAILED.includes(kind) ? "two studies" : undefined;
  const wording: Wording = { verdict: { kind, detail }, citation: "[1]" };
  return checked(
    wording,
    skeletonOf(wording, "subject"),
    expand(`{${kind}} <citation>.`, phrasebook, random),
  );
}

/** The model learns nothing that the product would refuse. */
function checked(wording: Wording, input: string[], template: string): Example {
  const read = readBack(fill(template, wording));
  if (!read || !saysTheSame(read, wording)) throw new Error(`It does not read back: ${template}`);
  return { input, output: wordsOf(template) };
}

/** The clauses with which Cochrane's reviewers close a review of thin evidence, as often as they use them. */
function realCallsForResearch(): string[] {
  const reviews = readRows<{ split: string; text: string }>(
    join(data, "health/cochrane_conclusions.jsonl.gz"),
  );
  const call = new RegExp(`\\b${MORE_RESEARCH}\\b`, "g");
  return reviews.flatMap(({ split, text }) =>
    split === "train" ? (text.toLowerCase().match(call) ?? []) : [],
  );
}

function pick<T>(items: readonly T[]): T {
  return random.pick(items) as T;
}
