import { wordKeys } from "../concepts/key";
import { isExposure } from "./extractor";
import type { Named, ReadSentence } from "./mentions";
import type { Role } from "./sections";

/** What a study tests. */
export interface Arms {
  /** What a result that names no exposure is about. */
  readonly main?: Named;
  /** What "group A" received; any other phrase stands for itself. */
  resolve(phrase: Named): Named | undefined;
}

/** How much a mention in each part says about what the study tests. */
const WEIGHTS: Readonly<Record<Role, number>> = {
  title: 4,
  background: 0.3,
  aim: 1.5,
  methods: 1,
  results: 0.7,
  conclusion: 1,
  notice: 0,
};
/** Candidates for the main exposure come from the start of a text, which keeps a whole article linear. */
const MOST_CANDIDATES = 60;
/** A longer phrase names several arms at once, or a whole regimen. */
const MOST_WORDS = 7;
const LABEL = /^(?:(?:group|arm)s?[ -]?(?:\p{Lu}{1,3}|\d)|(?:\p{Lu}|\d|I{2,3}|IV)[ -]group)$/iu;

/** These stand for whatever the study gave. */
const WHATEVER =
  /^(?:(?:dietary|oral|active|the) )?(?:supplement(?:ation|s)?|treatment|intervention|therapy|diet|drug|extract|product|intravenous)$/i;

export function armsOf(sentences: readonly ReadSentence[]): Arms {
  const labels = new Map<string, Named | undefined>();
  const main = mainExposure(sentences);
  return {
    main,
    resolve(phrase) {
      if (WHATEVER.test(phrase.name)) return main ?? phrase;
      if (!LABEL.test(phrase.text)) return phrase;
      const label = phrase.text.toLowerCase();
      if (!labels.has(label)) labels.set(label, treatmentOf(label, sentences));
      return labels.get(label);
    },
  };
}

/** Whether one name holds the other, as "aged garlic extract" holds "garlic". */
export function isAkin(a: Named, b: Named): boolean {
  return holds(wordKeys(a.name), wordKeys(b.name));
}

function holds(a: readonly string[], b: readonly string[]): boolean {
  return a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));
}

function mainExposure(sentences: readonly ReadSentence[]): Named | undefined {
  const votes = sentences
    .flatMap(({ phrases, links, role }) =>
      phrases
        .filter(
          (phrase) => isExposure(phrase) && !LABEL.test(phrase.text) && !WHATEVER.test(phrase.name),
        )
        .map((phrase, index) => {
          const isTarget = links.some(({ to }) => to === phrase);
          const hasResult = role === "results" && links.some(({ from }) => from === phrase);
          const weight = (WEIGHTS[role] * (isTarget ? 0.2 : hasResult ? 2 : 1)) / (1 + index / 2);
          return { phrase, role, weight, words: wordKeys(phrase.name) };
        }),
    )
    .slice(0, MOST_CANDIDATES);
  const scored = votes.map(({ phrase, role, words }) => ({
    phrase,
    isIntroduced:
      (role === "title" || role === "aim" || role === "methods") && words.length <= MOST_WORDS,
    score: votes.reduce((sum, other) => {
      const share = other.phrase.name === phrase.name ? 1 : holds(words, other.words) ? 0.7 : 0;
      return sum + share * other.weight;
    }, 0),
  }));
  // A bare claim introduces nothing, but may name only one thing.
  const isSole =
    new Set(votes.map(({ phrase }) => phrase.name)).size === 1 && sentences.length <= 2;
  const [best] = scored
    .filter(({ isIntroduced }) => isIntroduced || isSole)
    .sort((a, b) => b.score - a.score);
  const inText = votes.find(({ phrase }) => phrase.name === best?.phrase.name && !phrase.inTitle);
  return inText?.phrase ?? best?.phrase;
}

/** "Garlic (group A)" names the treatment before its label, and "group A took garlic" after it. */
function treatmentOf(label: string, sentences: readonly ReadSentence[]): Named | undefined {
  for (const { text, start, phrases, role } of sentences) {
    const at = new RegExp(`\\b${label}\\b`, "i").exec(text)?.index;
    if (at === undefined || role === "results" || role === "conclusion") continue;
    const treatments = phrases.filter(
      (phrase) => (isExposure(phrase) || phrase.type === "control") && !LABEL.test(phrase.text),
    );
    const isAside = /[([][^()[\]]*$/.test(text.slice(0, at));
    const found = isAside
      ? treatments.findLast((phrase) => phrase.start < start + at)
      : treatments.find((phrase) => phrase.start > start + at);
    if (found) return found;
  }
  return undefined;
}
