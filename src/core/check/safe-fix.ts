import { overlaps } from "../text/span";
import { fits } from "../text/values/compare";
import { splitWords } from "../text/words";
import type { Candidate } from "./candidates";
import { isName } from "./entities";
import type { Judgement } from "./judge";
import { stemsOf, type SourceIndex } from "./source-index";
import type { Target } from "./suspects";

/** Whether a fix is of a kind that may be applied unseen. However sure the reader is, other kinds are left to the writer. */
export function isSafe(
  target: Target,
  { original, evidence }: Candidate,
  { pair, absent }: Judgement,
  index: SourceIndex,
): boolean {
  if (target.values.length) {
    const homes = index.values.filter(({ value }) =>
      target.values.some((claimed) => fits(claimed, value)),
    );
    // A value that the sources neither state nor surely lack may be the writer's own count or rounding.
    if (!homes.length) return target.values.some((value) => absent.includes(value));
    // Two values side by side are often a total and its part, or two sides' estimates.
    return !homes.some(({ sentence }) => sentence.passage === evidence);
  }
  if (!target.type || !isName(target.type)) return false;
  const brought = stemsOf(splitWords(original));
  const isRepeat = pair.claim.some((word) => !overlaps(target, word) && brought.has(word.stem));
  // "Jill" and "Dillard" are one person if a source has "Jill Dillard".
  const joined = [`${target.text} ${original.text}`, `${original.text} ${target.text}`];
  return !isRepeat && !index.sources.some(({ text }) => joined.some((name) => text.includes(name)));
}
