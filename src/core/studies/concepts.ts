import { findAbbreviations, spellsOut } from "./concepts/abbreviations";
import { conceptKey, spacedKeys, tidy, wordKeys } from "./concepts/key";
import * as lexicon from "./concepts/lexicon";
import { usualSpelling } from "./concepts/spelling";
import type { Vocabulary } from "./concepts/vocabulary";
import { wellKnownIn } from "./concepts/well-known";

export type { Vocabulary };

const ASIDE = / [([]((?:[^()[\]]|\([^()]*\))*)(?:[)\]]|$)/g;
const REPEATED = /(?<![\p{L}-])(\p{L}{4,})[ -]\1(?!\p{L})/giu;
const DOSE = /^[\d.,]+ ?(?:[mμk]?g|IU|m?l|%)|^n ?=/i;

/** Names the concepts in one study. Every spelling of a concept gets the same name. */
export function conceptNamer(
  studyText: string,
  vocabulary: Vocabulary,
): (mentionText: string) => string {
  const defined = new Map([...wellKnownIn(studyText), ...findAbbreviations(studyText)]);
  const expand = expander(defined, vocabulary);
  const name = (phrase: string): string => nameOf(tidy(expand(phrase)), vocabulary);
  return (mentionText) => {
    const phrase = tidy(mentionText).replace(/["“”]|^['‘]+|[\s'’.,;:]+$/g, "");
    const bare = phrase.replace(ASIDE, (aside, inside: string, at: number) => {
      const short = inside.split(/[,;] /)[0] ?? "";
      const addsNothing =
        defined.has(short.replace(/(?<=\p{Lu})s$/u, "")) ||
        DOSE.test(inside) ||
        name(short) === name(phrase.slice(0, at));
      return addsNothing ? "" : aside;
    });
    return name(bare) || mentionText.trim();
  };
}

/** Whether a concept falls under a topic, as "aged garlic extract" and "allicin" do under "garlic". */
export function isAbout(conceptName: string, topic: string, vocabulary: Vocabulary): boolean {
  const wanted = [topic, nameOf(tidy(topic), vocabulary)].map(spacedKeys);
  const broader = vocabulary.topics.get(conceptName) ?? "";
  return [conceptName, broader].some((name) => {
    const words = spacedKeys(name).replace(/ non /g, " non");
    return wanted.some((phrase) => phrase.trim() !== "" && words.includes(phrase));
  });
}

/** Writes out a study's abbreviations. One that only rewords the vocabulary's meaning gives way to it. */
function expander(
  defined: ReadonlyMap<string, string>,
  { names }: Vocabulary,
): (phrase: string) => string {
  const shorts = [...defined]
    .filter(([short, long]) => {
      const known = names.get(conceptKey(short));
      const meant = names.get(conceptKey(long));
      if (!known || meant) return !known || meant !== known;
      // "High- and low-density lipoprotein (HDL)" names two things.
      if (/ (?:and|or) /.test(long)) return false;
      return (
        spellsOut(short, long) || !wordKeys(known).some((word) => wordKeys(long).includes(word))
      );
    })
    .map(([short]) => short)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${shorts.join("|")})s?(?![\\p{L}\\d])`, "gu");
  const once = (phrase: string): string =>
    phrase.replace(pattern, (written, short: string) => defined.get(short) ?? written);
  // A long form may hold another abbreviation: "GT extract (GTE)".
  // It may also hold the word beside it: "KD diet".
  return (phrase) => {
    const full = once(once(phrase));
    return full === phrase ? full : full.replace(REPEATED, "$1");
  };
}

function nameOf(phrase: string, vocabulary: Vocabulary): string {
  const core = withoutNeutralWords(phrase, vocabulary);
  const known = vocabulary.names.get(conceptKey(core));
  if (known) return known;
  const degree = lexicon.DEGREE.exec(phrase)?.[0].toLowerCase();
  if (!degree) return usualSpelling(core, vocabulary);

  const rest = phrase.slice(degree.length);
  const restCore = withoutNeutralWords(rest, vocabulary);
  const isIntake = lexicon.NAMES_INTAKE.test(rest);
  const restName = vocabulary.names.get(conceptKey(restCore));
  const name = restName ? degree + restName : usualSpelling(degree + restCore, vocabulary);
  return isIntake && !lexicon.NAMES_INTAKE.test(name) ? `${name} intake` : name;
}

/** Stops at the first known concept, so that "serum amyloid A" and "energy intake" stay whole. */
function withoutNeutralWords(phrase: string, vocabulary: Vocabulary): string {
  const isKnown = (text: string): boolean => vocabulary.names.has(conceptKey(text));
  if (isKnown(phrase)) return phrase;
  const without = (...patterns: RegExp[]): string[] =>
    patterns.map((pattern) => phrase.replace(pattern, "")).filter((rest) => rest !== phrase);

  const keepsIntake = lexicon.DEGREE.test(phrase) && lexicon.NAMES_INTAKE.test(phrase);
  if (keepsIntake) return phrase;
  const always = without(
    lexicon.MORE,
    lexicon.NEUTRAL_BEFORE,
    lexicon.NEUTRAL_AFTER,
    ...lexicon.NEUTRAL_BESIDE,
  );
  const ifKnown = without(lexicon.NEUTRAL_BEFORE_KNOWN, lexicon.NEUTRAL_AFTER_KNOWN);
  const rest =
    [...always, ...ifKnown].find(isKnown) ?? always.find((text) => !lexicon.ADJECTIVE.test(text));
  return rest ? withoutNeutralWords(rest, vocabulary) : phrase;
}
