import { readNumeral } from "../../text/values/numerals";
import { splitWords } from "../../text/words";
import type { Design, Mention } from "../study";
import { toMention, type Named, type ReadSentence } from "./mentions";
import type { Role } from "./sections";

/** Where who was studied is said, best first. The background speaks of other people. */
const TELLING: readonly Role[] = ["methods", "title", "aim", "results", "conclusion"];
const ANYONE =
  /^(?:all |eligible |consecutive |study |human )?(?:patients?|participants|subjects|individuals|volunteers|people|persons|animals|cases|controls|humans?|population)$/i;
/** Samples, laboratories and trials are counted too, but are no study's size. */
const LIVING =
  /\b(?:patients|participants|subjects|individuals|volunteers|people|persons|wom[ae]n|men|adults|children|animals|randomi[sz]ed|randomly|enrolled)\b/i;
/** A population has a plural or a word for people, where "aged 65 years" and "cardiac surgery" do not. */
const SOMEBODY =
  /\b(?:\p{L}+[^\P{L}siu]s|\p{L}*(?:men|children|people|mice|fish)|patient|woman|man|child|infant|adult|elderly|youth|staff|personnel|population|cohort|mouse|rat|sheep|cattle|offspring|Drosophila)\b(?<!\b(?:years|months|weeks|days|diabetes|symptoms))/iu;
/** Words for how people came to take part. */
const RECRUITED =
  /^(?:(?:\d[\d,]*(?! ?(?:to|-|years?|months?|weeks?))|all|consecutive|eligible|evaluable|heterogeneous|unselected|enrolled),? )+/i;
const SURE = 0.6;

/** Who was studied, in the study's own words. "Patients" alone says nothing. */
export function populationOf(
  sentences: readonly ReadSentence[],
  design: Design,
): Mention | undefined {
  if (design === "in-vitro") return undefined;
  const scored = sentences.flatMap(({ phrases, role }) =>
    phrases.flatMap((phrase, index) => {
      const isPopulation = phrase.type === "population" && phrase.confidence >= SURE;
      if (!isPopulation || !TELLING.includes(role) || ANYONE.test(phrase.text)) return [];
      if (!SOMEBODY.test(phrase.text)) return [];
      const isCounted = phrases[index - 1]?.type === "size";
      const isDescribed = phrase.text.includes(" ");
      return [
        { phrase, cost: TELLING.indexOf(role) - (isCounted ? 1.5 : 0) + (isDescribed ? 0 : 2.6) },
      ];
    }),
  );
  const [best] = scored.sort((a, b) => a.cost - b.cost);
  return (
    best &&
    toMention({ ...best.phrase, name: best.phrase.name.replace(RECRUITED, "") }, "population")
  );
}

/** The number of people or animals, where the study prints a total. Arms are never added up. */
export function sizeOf(sentences: readonly ReadSentence[], design: Design): number | undefined {
  if (design === "in-vitro" || design === "review") return undefined;
  return sentences
    .filter(
      ({ role, text, phrases }) =>
        role !== "background" &&
        (LIVING.test(text) || phrases.some(({ type }) => type === "population")),
    )
    .flatMap((sentence) =>
      sentence.phrases
        .filter(({ type, confidence }) => type === "size" && confidence >= SURE)
        .flatMap((phrase) => countAt(phrase, sentence) ?? []),
    )[0];
}

/** Reads the whole number, even where the phrase holds only part of "One hundred and twenty" or "12 345". */
function countAt(phrase: Named, sentence: ReadSentence): number | undefined {
  const text = sentence.text.replace(/(?<=\b\d{1,3})[^\S\n](?=\d{3}\b)/g, ",");
  const words = splitWords({ ...sentence, text });
  const lower = words.map((word) => word.text.toLowerCase());
  for (let at = 0; (words[at]?.start ?? Infinity) < phrase.end; at++) {
    const numeral = readNumeral(lower, at);
    if (!numeral) continue;
    at = numeral.next - 1;
    if ((words[at]?.end ?? 0) <= phrase.start) continue;
    const isCount = Number.isInteger(numeral.amount) && lower[numeral.next] !== "%";
    return isCount && numeral.amount > 0 ? numeral.amount : undefined;
  }
  return undefined;
}
