import type { Range, Span } from "../../text/span";
import { DEGREE, NAMES_INTAKE } from "../concepts/lexicon";
import type { Design } from "../study";
import { isExposure } from "./extractor";
import type { Named, ReadSentence } from "./mentions";

const IN_BODY_BEFORE =
  /\b(?:serum|plasma|circulating|blood)(?: (?:levels?|concentrations?) of)? $|^(?:serum|plasma|circulating) /i;
const IN_BODY_AFTER = /^(?: \([^()]*\))? (?:levels?|concentrations?|status)\b/i;
const TAKEN =
  /\b(?:supplement\w*|intakes?|consum\w+|diet(?:ary)?|doses?|treat\w+|therapy|fed|receiv\w+|administ\w+)\b/i;
const NEAR = 25;
/** Nobody is given these, or their names say already that they were measured. */
const MEASURED = /hydroxy|homocysteine|ferritin|\b(?:levels?|status|\w*ficiency)\b/i;

/**
 * Names a nutrient that was measured in the body "zinc level", apart from the zinc that people take.
 * A bare mention follows the rest of its study.
 */
export function levelNamer(
  sentences: readonly ReadSentence[],
  design: Design,
): (exposure: Named) => string {
  const senses = new Map<Named, ReturnType<typeof senseOf>>(
    sentences.flatMap((sentence) =>
      sentence.phrases.filter(isExposure).map((phrase) => [phrase, senseOf(phrase, sentence)]),
    ),
  );
  const having = (wanted: string): Set<string> =>
    new Set([...senses].flatMap(([{ name }, sense]) => (sense === wanted ? name : [])));
  const [levels, taken] = [having("level"), having("taken")];
  return (exposure) => {
    const { name, type } = exposure;
    if (type !== "nutrition" || [DEGREE, NAMES_INTAKE, MEASURED].some((said) => said.test(name)))
      return name;
    const isOnlyMeasured = design !== "randomized-trial" && levels.has(name) && !taken.has(name);
    return isOnlyMeasured || senses.get(exposure) === "level" ? `${name} level` : name;
  };
}

function senseOf({ start, end }: Range, sentence: Span): "level" | "taken" | undefined {
  const [from, to] = [start - sentence.start, end - sentence.start];
  const before = sentence.text.slice(Math.max(0, from - NEAR), from);
  const [own, after] = [sentence.text.slice(from, to), sentence.text.slice(to, to + NEAR)];
  if (IN_BODY_BEFORE.test(before) || IN_BODY_BEFORE.test(own)) return "level";
  if (TAKEN.test(before + own + after)) return "taken";
  return IN_BODY_AFTER.test(after) ? "level" : undefined;
}
