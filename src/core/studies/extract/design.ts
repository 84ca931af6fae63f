import type { Design, StudyRecord } from "../study";
import { classify, indexOfMost, termsOf, type Classifier } from "./classifier";
import { titleOf } from "./sections";

/** What a database's publication types settle, surest first. */
const PUBLICATION_TYPES: readonly (readonly [RegExp, Design])[] = [
  [/protocol/i, "protocol"],
  [/meta-analysis|systematic review/i, "systematic-review"],
  [/^case reports?$/i, "case-report"],
  [/^review$/i, "review"],
  [/veterinary/i, "animal"],
  [/randomi[sz]ed controlled trial/i, "randomized-trial"],
  [/observational study/i, "observational"],
];
const HUMAN: readonly Design[] = ["randomized-trial", "observational", "other-human"];
const LABORATORY: readonly Design[] = ["animal", "in-vitro"];
const RANDOMIZED =
  /(?<!non-?|non |not |un|quasi-)\brandom(?:i[sz]ed|ly (?:assigned|allocated|divided))\b/i;
const PEOPLE = /\b(?:volunteers|subjects|participants|patients|women|men)\b/i;
const NOT_PEOPLE =
  /\b(?:animals?|rats?|mouse|mice|murine|rodents?|rabbits?|dogs?|cats?|pig(?:let)?s?|sheep|cows?|horses?|chick(?:en)?s?|monkeys?|macaques?|primates?|hamsters?|zebrafish|drosophila|elegans|in vitro|cell lines?|cultured?s?|microsomes)\b/i;
const LEAST_SURE = 0.35;
/** A laboratory result that is worded as a human one is the costliest mistake. */
const MOST_LABORATORY = 0.2;
/** A design is told from the opening of a whole article. */
const MOST_READ = 5000;

/** The kind of study; "unknown" where the text does not show it. */
export function designOf(record: StudyRecord, designs: Classifier): Design {
  const guessed = designInText(record, designs);
  const isRandomized =
    guessed === "other-human" && RANDOMIZED.test(`${record.title} ${record.text}`);
  const read = isRandomized ? "randomized-trial" : guessed;
  const types = record.publicationTypes ?? [];
  const listed = PUBLICATION_TYPES.find(([name]) => types.some((type) => name.test(type)))?.[1];
  if (!listed) return read;
  // Databases also list trials in animals as randomized, and systematic reviews as reviews.
  const isNarrower = listed === "review" ? read === "systematic-review" : read === "animal";
  return isNarrower && (listed === "review" || HUMAN.includes(listed)) ? read : listed;
}

function designInText(record: StudyRecord, designs: Classifier): Design {
  const text = `${record.title} ${record.text}`;
  // Drug metabolism in people is worded much as it is in rats.
  const isOfPeople = PEOPLE.test(text) && !NOT_PEOPLE.test(text);
  const possible = classify(designs, designTerms(record)).map((chance, at) =>
    isOfPeople && LABORATORY.includes(designs.classes[at] as Design) ? 0 : chance,
  );
  const total = possible.reduce((sum, chance) => sum + chance, 0);
  const chances = possible.map((chance) => chance / total);
  const chanceOf = (group: readonly string[]): number =>
    designs.classes.reduce(
      (sum, name, at) => sum + (group.includes(name) ? (chances[at] ?? 0) : 0),
      0,
    );
  const best = designs.classes[indexOfMost(chances)] as Design;
  if (HUMAN.includes(best)) {
    return chanceOf(HUMAN) >= LEAST_SURE && chanceOf(LABORATORY) < MOST_LABORATORY
      ? best
      : "unknown";
  }
  return chanceOf(LABORATORY.includes(best) ? LABORATORY : [best]) >= LEAST_SURE ? best : "unknown";
}

export function designTerms({ title, text }: Pick<StudyRecord, "title" | "text">): Set<string> {
  const heading = title || titleOf(text);
  return new Set([...termsOf(`${title}\n${text.slice(0, MOST_READ)}`), ...termsOf(heading, "^")]);
}
