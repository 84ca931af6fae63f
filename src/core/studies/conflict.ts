import { betterWay } from "./polarity";
import type { Relation } from "./study";

/** Opposite results, or an effect beside no clear change. */
export type Conflict = "opposite" | "partial";

export type Claim = Pick<Relation, "relation" | "trend">;
type Way = NonNullable<Relation["trend"]>;

/** How studies of one outcome disagree, given the claims of each. One study's own mixed results are no conflict. */
export function conflictOf(
  outcome: string,
  studies: readonly (readonly Claim[])[],
): Conflict | undefined {
  if (studies.length < 2) return undefined;
  const where = (test: (claims: readonly Claim[]) => boolean): number[] =>
    studies.flatMap((claims, at) => (test(claims) ? at : []));
  const apart = (a: number[], b: number[]): boolean =>
    a.some((one) => b.some((other) => one !== other));
  const finding = (...kinds: Claim["relation"][]): number[] =>
    where((claims) => claims.some(({ relation }) => kinds.includes(relation)));
  const doubting = (way?: Way): number[] => where((claims) => doubts(claims, way));

  // "Improved" has a direction where the outcome gives it one.
  const better = betterWay(outcome);
  const going = (way: Way): number[] => (better === way ? finding(way, "control") : finding(way));
  const [ups, downs] = [going("increase"), going("decrease")];
  if (apart(ups, downs)) return "opposite";
  const undirected = better ? finding("satisfy") : finding("control", "satisfy");
  const isDoubted =
    apart(ups, doubting("increase")) ||
    apart(downs, doubting("decrease")) ||
    apart(undirected, doubting());
  return isDoubted ? "partial" : undefined;
}

/** A non-significant result in the same direction does not oppose a significant one. */
export function doubts(claims: readonly Claim[], way?: Way): boolean {
  return claims.some(({ relation, trend }) => relation === "unclear" && (!way || trend !== way));
}
