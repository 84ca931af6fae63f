import { hash } from "../hash";
import { fill } from "./fill";
import { prototypeOf, skeletonOf, type Construction } from "./prototypes";
import { readBack, saysTheSame } from "./read-back";
import type { Wording } from "./wording";

/** A language model that writes a sentence's words around the placeholders of a skeleton. */
export interface Realizer {
  /** `choose` picks each word, given the chance of every one. */
  write(
    skeleton: readonly string[],
    choose: (chances: readonly number[], step: number) => number,
    signal?: AbortSignal,
  ): Promise<string[]>;
}

export interface Voice {
  readonly realizer: Realizer;
  /** Another number gives other wording. */
  readonly seed: number;
  readonly signal?: AbortSignal;
}

export interface Realized {
  readonly text: string;
  /** "prototype" where the model wrote the plain wording itself; "refused" where its sentence failed the read-back. */
  readonly origin: "model" | "prototype" | "refused";
}

/** A word this much less likely than the likeliest is never chosen. */
const LEAST_SHARE = 0.12;

const STUTTER = /\b(showed|found|reported)\b.* \1 /;

/** Words one sentence. The model's sentence stands only if it reads back as exactly what was to be said. */
export async function realize(
  wording: Wording,
  names: readonly string[],
  turn: number,
  { realizer, seed, signal }: Voice,
): Promise<Realized> {
  const construction = constructionOf(wording, turn + seed);
  const plain = fill(prototypeOf(wording, construction), wording);
  const words = await realizer.write(
    skeletonOf(wording, construction),
    (chances, step) => sample(chances, hash(`${seed} ${turn} ${step} ${plain}`) / 2 ** 32),
    signal,
  );
  const text = fill(words.join(" ").replace(/ (?=[,.:])/g, ""), wording);
  if (text === plain) return { text, origin: "prototype" };
  const read = readBack(text, names);
  return read && saysTheSame(read, wording) && !STUTTER.test(words.join(" "))
    ? { text, origin: "model" }
    : { text: plain, origin: "refused" };
}

/** Constructions take turns, so that a draft's sentences do not all open alike. */
function constructionOf({ statement, verdict }: Wording, turn: number): Construction {
  // A review reports on results that were found elsewhere.
  if (!statement?.pair?.exposure || verdict?.kind === "agreed" || /review/.test(statement.studies))
    return "subject";
  // A rider must follow its clause, and "n-3" or "pH" cannot open a sentence.
  const mayOpen = !statement.rider && /^[A-Za-z]?[a-z]{3}|^an? /.test(statement.pair.exposure);
  const fitting: Construction[] = ["front", "subject", ...(mayOpen ? (["back"] as const) : [])];
  return fitting[turn % fitting.length] ?? "front";
}

function sample(chances: readonly number[], draw: number): number {
  const least = LEAST_SHARE * Math.max(...chances);
  const kept = chances.map((chance) => (chance >= least ? chance : 0));
  let rest = draw * kept.reduce((sum, chance) => sum + chance);
  return kept.findIndex((chance) => (rest -= chance) < 0);
}
