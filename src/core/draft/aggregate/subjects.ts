import type { Design, Study } from "../../studies/study";
import { GROUP_OF } from "../../studies/table/overview";
import { whole } from "../../text/span";
import { isContent, splitWords } from "../../text/words";
import { ANIMALS, ANYONE, DISEASE, FUTURE, PEOPLE, PLAINER_PEOPLE, SPECIES } from "../lexicon";
import { groupedBy } from "../lists";

/** A longer one is a list of entry criteria. */
const LONGEST_POPULATION = 70;

/** A trial in rats is an animal study, whatever the table calls it, and one that speaks only of people is not. */
export function designOf(study: Study): Design {
  const { population, title, text } = study;
  let { design } = study;
  const all = `${population?.name ?? ""} ${title} ${text}`;
  if (design === "animal" && !ANIMALS.test(all) && (PEOPLE.test(all) || /placebo/.test(all)))
    return "unknown";
  if (design === "randomized-trial" && onlyCallsForTrials(all)) design = "other-human";
  if (GROUP_OF[design] === "review" || GROUP_OF[design] === "laboratory") return design;
  const subjects = population?.name ?? (design === "unknown" ? `${title} ${text}` : "");
  return SPECIES.test(subjects) && !PEOPLE.test(subjects) ? "animal" : design;
}

/** An abstract that asks for randomized trials is easily taken for one, and would then get causal verbs. */
function onlyCallsForTrials(text: string): boolean {
  if (!FUTURE.test(text)) return false;
  const sentences = text.split(". ").filter((sentence) => /random|\bRCT/i.test(sentence));
  return sentences.length > 0 && sentences.every((sentence) => FUTURE.test(sentence));
}

export function isLaboratory(study: Study): boolean {
  return GROUP_OF[designOf(study)] === "laboratory";
}

export function isReview(study: Study): boolean {
  return GROUP_OF[study.design] === "review";
}

export function speciesOf({ population, title, text }: Study): string | undefined {
  return SPECIES.exec(`${population?.name ?? ""}\n${title}\n${text}`)?.[0]
    .toLowerCase()
    .replace("mouse", "mice")
    .replace(/^rat$/, "rats");
}

/** Who was studied, as a sentence can name them after "in". A narrative review studied nobody. */
export function peopleOf(study: Study): string | undefined {
  const { population, design } = study;
  const name = PLAINER_PEOPLE.reduce(
    (text, [words, instead]) => text.replace(words, instead),
    population?.name ?? "",
  );
  const isUsable =
    design !== "review" &&
    name.length <= LONGEST_POPULATION &&
    !/[()<>=≤≥]/.test(name) &&
    PEOPLE.test(name);
  const traits = isUsable && !namesOnlyCases(name, study) ? traitsOf(name) : undefined;
  return traits?.length || (traits && /adults/i.test(name)) ? name : undefined;
}

/** A study of who gets a disease also had people without it. */
function namesOnlyCases(population: string, { design, findings }: Study): boolean {
  const traits = traitsOf(population);
  return (
    design === "observational" &&
    findings.some(
      ({ outcome }) =>
        DISEASE.test(outcome.name) && traitsOf(outcome.name).every((one) => traits.includes(one)),
    )
  );
}

/**
 * The different populations of some studies; nothing unless each names one. "Hypertensive patients"
 * are "adults with hypertension", and "healthy older women" count as "older women" beside them.
 */
export function populationsOf(studies: readonly Study[]): string[] | undefined {
  const names = studies.flatMap((study) => peopleOf(study) ?? []);
  if (names.length < studies.length) return undefined;
  const groups = groupedBy(names, (name) => traitsOf(name).join()).map(([name]) => ({
    name,
    traits: traitsOf(name),
  }));
  const isWithin = (inner: string[], outer: string[]): boolean =>
    outer.length < inner.length && outer.every((trait) => inner.includes(trait));
  const byFirstTrait = new Map(
    groupedBy(groups, ({ traits }) => traits[0] ?? "").map((some) => [some[0].traits[0], some]),
  );
  const hasBroader = (traits: string[]): boolean =>
    traits.some((trait) =>
      byFirstTrait.get(trait)?.some((other) => isWithin(traits, other.traits)),
    );
  return groups.filter(({ traits }) => !hasBroader(traits)).map(({ name }) => name);
}

function traitsOf(population: string): string[] {
  const words = splitWords(
    whole(population.replace(ANYONE, "").replace(/\b(non-|without )/gi, "non")),
  );
  return words
    .filter(isContent)
    .map(({ stem }) => stem)
    .sort();
}
