/** Which names are narrower than which. Nothing here makes two concepts one. */
import { LRUCache } from "lru-cache";
import { conceptKey } from "../../studies/concepts/key";
import { COMBINED, COUNTED_AS, FORM, KIND_OF_EXPOSURE, KIND_OF_OUTCOME } from "../lexicon";

/** "Baked fatty fish" is the root "fish" with two kinds. */
export interface Lineage {
  readonly root: string;
  readonly kinds: readonly string[];
}

export const exposureLineage = remembered((name) => lineageOf(withoutForm(name), KIND_OF_EXPOSURE));
export const outcomeLineage = remembered((name) =>
  lineageOf(name.replace(COUNTED_AS, ""), KIND_OF_OUTCOME),
);

/** Whether `narrow` is `broad` or a kind of it. */
export function isUnder(narrow: Lineage, broad: Lineage): boolean {
  return narrow.root === broad.root && broad.kinds.every((kind) => narrow.kinds.includes(kind));
}

/** Fatty fish and fish are in line. Fatty fish and fried fish are not. */
export function exposuresInLine(a: string, b: string): boolean {
  return areInLine(exposureLineage(a), exposureLineage(b));
}

export function outcomesInLine(a: string, b: string): boolean {
  return areInLine(outcomeLineage(a), outcomeLineage(b));
}

/** Whether what is said of one outcome is said of another: "blood pressure" covers the systolic one. */
export function covers(general: string, outcome: string): boolean {
  return isUnder(outcomeLineage(outcome), outcomeLineage(general));
}

/** Whether a result falls under what a paragraph names. One on fried fish is not about all fish. */
export function isCovered(
  { exposure, outcome }: { readonly exposure: string; readonly outcome: string },
  exposures: readonly string[],
  outcomes: readonly string[],
): boolean {
  return (
    exposures.some((broad) => isUnder(exposureLineage(exposure), exposureLineage(broad))) &&
    outcomes.some((broad) => covers(broad, outcome))
  );
}

export function withoutForm(exposure: string): string {
  const rest = exposure.replace(FORM, "").replace(/ +/g, " ").trim();
  // "Oral contraceptives" has a form; "dietary treatment" and "extract of olive" are more than one.
  return /^[\p{L}\d].*[\p{L}\d)]$/u.test(rest) && !/^(?:of|with|and) | (?:of|with|and)$/.test(rest)
    ? rest
    : exposure;
}

export function keyOf({ root, kinds }: Lineage): string {
  return [root, ...kinds].join(" ");
}

function areInLine(a: Lineage, b: Lineage): boolean {
  return isUnder(a, b) || isUnder(b, a);
}

function lineageOf(name: string, kind: RegExp): Lineage {
  const kinds: string[] = [];
  let rest = name;
  for (let found = kind.exec(rest); found; found = kind.exec(rest)) {
    kinds.push(conceptKey(found[0]));
    rest = rest.replace(kind, "");
  }
  const root = rest.split(COMBINED).map(conceptKey).sort().join("+");
  return { root, kinds: kinds.sort() };
}

function remembered(find: (name: string) => Lineage): (name: string) => Lineage {
  const known = new LRUCache<string, Lineage>({ max: 50_000, memoMethod: find });
  return (name) => known.memo(name);
}
