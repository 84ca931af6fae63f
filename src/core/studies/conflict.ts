import type { Relation } from "./study";

/** Opposite results, or an effect beside no clear change. */
export type Conflict = "opposite" | "partial";

export type Claim = Pick<Relation, "relation" | "trend">;
type Way = NonNullable<Relation["trend"]>;

/** Outcomes that improve by falling, so that "improved" opposes "raised". */
const BETTER_LOW =
  /pressure|LDL|total cholesterol|glucose|sugar|triglycerid|HbA1c|insulin resistance|pain|symptom|risk|mortality|fatigue|inflammation|depression|anxiety|nausea|severity|C-reactive|damage|injury|oxidative stress/i;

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

  const isBetterLow = BETTER_LOW.test(outcome);
  const ups = finding("increase");
  const downs = isBetterLow ? finding("decrease", "control") : finding("decrease");
  if (apart(ups, downs)) return "opposite";
  const undirected = isBetterLow ? finding("satisfy") : finding("control", "satisfy");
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
