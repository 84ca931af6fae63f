import { indexOfMost } from "./classifier";
import { LINK_KINDS, type Link, type LinkKind, type Phrase } from "./extractor";

/** The model's chance of each kind of link. `from` is absent for the study's own, unnamed treatment. */
type LinkChances = (from: Phrase | undefined, to: Phrase) => readonly number[];

const LEAST_LINKED = 0.5;

/** The links that the model sees between the phrases of one sentence. */
export function linksOf(phrases: readonly Phrase[], chances: LinkChances): Link[] {
  const things = phrases.filter(({ type }) => type !== "population" && type !== "size");
  return things.flatMap((to) => {
    const sources = things.filter((from) => from !== to && from.type !== "control");
    const named = sources.flatMap((from) => linkOf(from, to, chances(from, to)));
    return named.length ? named : linkOf(undefined, to, chances(undefined, to));
  });
}

function linkOf(from: Phrase | undefined, to: Phrase, chances: readonly number[]): Link[] {
  if (1 - (chances[0] ?? 1) < LEAST_LINKED) return [];
  // The three kinds of "unclear" make one relation, so their chances count together.
  const together = LINK_KINDS.map((kind) =>
    LINK_KINDS.reduce(
      (sum, other, at) => sum + (family(other) === family(kind) ? (chances[at] ?? 0) : 0),
      0,
    ),
  );
  const best = indexOfMost(together.map((sum, at) => (at ? sum + (chances[at] ?? 0) / 1e3 : 0)));
  const kind = LINK_KINDS[best] ?? "none";
  return kind === "none" ? [] : [{ from, to, kind, confidence: together[best] ?? 0 }];
}

function family(kind: LinkKind): string {
  return kind.replace(/-.*/, "");
}
