/** Texts with their study designs: labelled by people in study_type, and elsewhere by MeSH terms or a plain title. */
import { headedSentences, titleOf } from "../../src/core/studies/extract/sections";
import type { Design } from "../../src/core/studies/study";
import { seeded } from "../random";
import type { Row } from "./rows";

export interface DesignCase {
  readonly text: string;
  readonly allowed: readonly Design[];
}

const LABELS: Readonly<Record<string, readonly Design[]>> = {
  "Human-RCT": ["randomized-trial"],
  "Human-non-RCT": ["other-human", "observational"],
  "Human-case-report": ["case-report"],
  "Human-systematic-review": ["systematic-review"],
  "Non-systematic-review": ["review"],
  Animal: ["animal"],
  "In-vitro-study": ["in-vitro"],
  "Clinical-study-protocol": ["protocol"],
};
const ANIMALS =
  /\b(?:rats?|mice|mouse|murine|rabbits?|pig(?:let)?s|broilers?|hens|cows|dogs|hamsters?|zebrafish|lambs)\b/i;
const PEOPLE = /\b(?:patients|participants|subjects|women|men|children|adults|volunteers)\b/i;
const OBSERVED =
  /\b(?:cohort|case-control|cross-sectional|population-based|prospective study|survey|NHANES)\b/i;
const RANDOMIZED = /\brandom(?:i[sz]ed|ly (?:assigned|allocated))\b/i;

/** The first that a text's opening words name. */
const NAMED: readonly (readonly [RegExp, Design])[] = [
  [/\b(?:study protocol|protocol (?:for|of) an?)\b/i, "protocol"],
  [/meta-analys[ie]s|systematic review/i, "systematic-review"],
  [/\b(?:review|overview|an update)\b/i, "review"],
  [/\b(?:case report|a case of)\b/i, "case-report"],
  [ANIMALS, "animal"],
  [
    /\b(?:in vitro|cell lines?|(?:cancer|carcinoma|cultured|HepG2|Caco-2|endothelial) cells)\b/i,
    "in-vitro",
  ],
  [RANDOMIZED, "randomized-trial"],
  [OBSERVED, "observational"],
  [/\b(?:open-label|single-arm|uncontrolled)\b/i, "other-human"],
];
/** The benchmarks of whole tables and drafts read studies on these. */
const BENCHMARK_TOPICS = /garlic|cocoa|chocolate|vitamin d|green tea/i;
const MOST_OF_A_DESIGN = 260;

export function designCases(rows: (name: string) => Row[]): DesignCase[] {
  const random = seeded(0);
  const labelled = rows("study_type").flatMap(fromLabel);
  const pool = rows("abstract_pool").filter(
    ({ source = "", text }) => !/dfi|study_type|pico/.test(source) && !BENCHMARK_TOPICS.test(text),
  );
  const guessed = random.shuffled([
    ...pool.flatMap(fromWording),
    ...rows("pubmedqa").flatMap(fromMesh),
  ]);
  const counts = new Map<string, number>();
  const balanced = guessed.filter(({ allowed }) => {
    const count = (counts.get(allowed.join()) ?? 0) + 1;
    counts.set(allowed.join(), count);
    return count <= MOST_OF_A_DESIGN;
  });
  // Without its title, the abstract must show the design by itself.
  const untitled = balanced.map((one) =>
    random.chance(0.5) ? { ...one, text: one.text.slice(titleOf(one.text).length).trim() } : one,
  );
  const bare = balanced.flatMap(({ text, allowed }) => {
    const sentence = random.pick(headedSentences(text, false))?.text ?? "";
    const named = namedIn(sentence);
    if (!named)
      return random.chance(0.4) ? [{ text: sentence, allowed: ["unknown" as const] }] : [];
    return allowed.includes(named) ? [{ text: sentence, allowed }] : [];
  });
  return [...labelled, ...labelled, ...untitled, ...bare];
}

/** study_type files cohort studies under "Remaining", with much else. */
function fromLabel({ text, label = "" }: Row): DesignCase[] {
  const allowed = Object.entries(LABELS).find(([prefix]) => label.startsWith(prefix))?.[1];
  if (label === "Human-RCT-non-intervention" && !RANDOMIZED.test(text))
    return [{ text, allowed: ["observational", "randomized-trial"] }];
  if (allowed)
    return [
      { text, allowed: allowed.length > 1 && !OBSERVED.test(text) ? ["other-human"] : allowed },
    ];
  return isObservational(text) ? [{ text, allowed: ["observational"] }] : [];
}

function fromWording({ text, source }: Row): DesignCase[] {
  const isFoodAnalysis =
    source === "foodmine" && ![ANIMALS, PEOPLE, /review|human/i].some((cue) => cue.test(text));
  if (isFoodAnalysis) return [{ text, allowed: ["in-vitro", "unknown"] }];
  const named = namedIn(titleOf(text));
  if (named === "in-vitro" && (ANIMALS.test(text) || PEOPLE.test(text))) return [];
  if (named === "animal" && /\bcells?\b|in vitro/i.test(titleOf(text))) return [];
  if (named === "other-human" && RANDOMIZED.test(text)) return [];
  if (named === "review" && /search|databases/i.test(text)) return [];
  if (named) return [{ text, allowed: [named] }];
  if (/\b(?:this review|we review)\b/i.test(text) && !/search|meta-anal/i.test(text))
    return [{ text, allowed: ["review"] }];
  return isObservational(text) ? [{ text, allowed: ["observational"] }] : [];
}

function fromMesh({ text, mesh = [] }: Row): DesignCase[] {
  const isObserved = mesh.some((term) =>
    /^(?:Cohort|Case-Control|Cross-Sectional) Studies$/.test(term),
  );
  return isObserved && mesh.includes("Humans") && !RANDOMIZED.test(text)
    ? [{ text, allowed: ["observational"] }]
    : [];
}

function isObservational(text: string): boolean {
  return (
    OBSERVED.test(text) &&
    PEOPLE.test(text) &&
    !RANDOMIZED.test(text) &&
    !ANIMALS.test(text) &&
    !/review|meta-anal/i.test(text)
  );
}

function namedIn(text: string): Design | undefined {
  return NAMED.find(([wording]) => wording.test(text))?.[1];
}
