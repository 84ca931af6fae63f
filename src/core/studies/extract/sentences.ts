import { splitSentences } from "../../text/sentences";
import { cover, matches, whole, within, type Range, type Span } from "../../text/span";

/** Ends that a splitter for general prose misses: "(p < 0.05). LDL fell", "in mice.Conclusions". */
const MISSED_END = /(?<=\d[)\]]\.)\s+(?=\p{Lu})|(?<=\p{Ll}{4}\.)(?=\p{Lu}\p{L}{2})/gu;
/** "Lactobacillus spp. increased" is one sentence. */
const FALSE_END = /\b(?:spp?|subsp|ssp|var|cv|approx|resp|i\.[pvgm]|p\.o|s\.c|b\.w)\.$/;
const LONGEST = 700;

/** The sentences of scientific prose. */
export function abstractSentences(text: string): Span[] {
  const joined: Range[] = [];
  for (const sentence of splitSentences(text).flatMap(atMissedEnds)) {
    const open = joined.at(-1);
    const goesOn =
      open &&
      sentence.end - open.start <= LONGEST &&
      FALSE_END.test(text.slice(open.start, open.end)) &&
      !/^\p{Lu}\p{Ll}/u.test(sentence.text);
    joined.push(goesOn ? cover([...joined.splice(-1), sentence]) : sentence);
  }
  return joined.map((range) => within(whole(text), range));
}

function atMissedEnds(sentence: Span): Span[] {
  const gaps = matches(sentence, MISSED_END);
  return [sentence.start, ...gaps.map(({ end }) => end)].map((start, index) =>
    within(sentence, { start, end: gaps[index]?.start ?? sentence.end }),
  );
}
