import type { Design, Study } from "../../studies/study";
import { ORDINALS } from "../../text/lexicon";
import {
  designOf,
  isLaboratory,
  isReview,
  peopleOf,
  populationsOf,
  speciesOf,
} from "../aggregate/subjects";
import { groupedBy, unique } from "../lists";
import { counted, escaped, listed, plural, spelled, withArticle } from "../phrases";

const DESIGN_NOUNS: Readonly<Record<Design, string>> = {
  "randomized-trial": "randomized trial",
  observational: "observational study",
  "other-human": "clinical study",
  "case-report": "case report",
  "systematic-review": "systematic review",
  review: "review",
  animal: "animal study",
  "in-vitro": "in vitro study",
  protocol: "study",
  unknown: "study",
};

/** What the paragraph has already named: these very studies, or so many others of their design. */
export type Earlier = "same" | number;

const MOST_POPULATIONS = 2;

/** "two randomized trials in adults with hypertension (60 and 84 participants)". Every figure is in the table. */
export function nameStudies(studies: readonly Study[], earlier: Earlier): string {
  const byDesign = groupedBy(studies, designOf);
  const [first] = studies;
  if (!first) return "";
  if (earlier === "same")
    return sameAgain(studies, byDesign.length > 1 ? "unknown" : designOf(first));
  // Beside studies of a known design, one of none is "another study".
  const isVague = ([study]: [Study, ...Study[]]): number => Number(designOf(study) === "unknown");
  const kinds = byDesign
    .toSorted((a, b) => isVague(a) - isVague(b))
    .map((group) => ofOneDesign(group, byDesign.length > 1 ? isVague(group) : earlier));
  // A comma would end the phrase for the read-back.
  return kinds.join(" and ") + (isLaboratory(first) ? "" : participantsOf(studies, earlier > 0));
}

function sameAgain(studies: readonly Study[], design: Design): string {
  const noun =
    design === "randomized-trial" ? "trial" : design.endsWith("review") ? "review" : "study";
  const kept = studies.some(isLaboratory)
    ? design === "unknown"
      ? "laboratory study"
      : DESIGN_NOUNS[design]
    : noun;
  return `the same ${studies.length > 1 ? plural(kept) : kept}`;
}

function ofOneDesign(studies: readonly [Study, ...Study[]], earlier: number): string {
  const design = designOf(studies[0]);
  const species = unique(studies.map(speciesOf));
  const named =
    design === "animal" && !species.includes(undefined) ? ` in ${species.join(" and ")}` : "";
  const isAnotherTrial = earlier > 0 && design === "randomized-trial";
  const noun = named ? "study" : isAnotherTrial ? "trial" : DESIGN_NOUNS[design];
  if (studies.length > 1) {
    return (
      (earlier
        ? `${spelled(studies.length)} other ${plural(noun)}`
        : counted(studies.length, noun)) + named
    );
  }
  const ordinal = earlier > 1 ? ORDINALS[earlier] : undefined;
  if (ordinal) return withArticle(`${ordinal} ${noun}`) + named;
  return (earlier ? `another ${noun}` : withArticle(noun)) + named;
}

/** "A third trial of 64 adults" would say that the others had 64 too. */
function participantsOf(studies: readonly Study[], isAnother: boolean): string {
  const populations = populationsOf(studies) ?? [];
  const people = populations.length <= MOST_POPULATIONS ? populations.map(escaped) : [];
  const sizes = sizesOf(studies);
  const [only] = studies;
  if (only && studies.length === 1 && sizes) {
    const who = `${sizes} ${escaped(peopleOf(only) ?? "participants")}`;
    return isAnother ? ` (${who})` : ` of ${who}`;
  }
  const within = studies.every(isReview) ? " of studies in " : " in ";
  const where = people.length ? within + people.join(" and in ") : "";
  return where + (sizes ? ` (${sizes} participants${/ /.test(sizes) ? "" : " each"})` : "");
}

/** Sizes are never added up, because studies may share participants. A review's may count studies. */
function sizesOf(studies: readonly Study[]): string | undefined {
  const sizes = studies.flatMap((study) =>
    isReview(study) || study.design === "case-report" ? [] : (study.size ?? []),
  );
  if (sizes.length < studies.length || sizes.includes(1)) return undefined;
  // Two sizes keep the order of their populations.
  const ordered = sizes.length > 2 ? sizes.toSorted((a, b) => a - b) : sizes;
  const printed = ordered.map((size) => size.toLocaleString("en"));
  return printed.length <= 2
    ? listed(unique(printed))
    : unique([printed[0], printed.at(-1)]).join(" to ");
}
