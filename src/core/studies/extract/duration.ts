import { SMALL_NUMBERS } from "../../text/lexicon";
import type { Design } from "../study";
import type { Role, Sentence } from "./sections";

const SPELLED = [...SMALL_NUMBERS.keys()].join("|");
const COUNT = String.raw`(?:\d+(?:[.·]\d+)?|(?:${SPELLED})(?:-(?:${SPELLED}))?)`;
const TIME = String.raw`(?<![\w.,·–-])(${COUNT}(?:(?:[-–]| to )${COUNT})?(?: consecutive)?[\s-]?(?:days?|d|weeks?|wks?|months?|mo|years?|yrs?|y))\b(?![ -](?:old|of age|before|prior|after|apart|ago|wash-?out|run-in|a week|per week|\/))`;
const ABOUT = "(?:(?:a|an|the|period|total|median|mean|average|of|about|up to) )*";

/** The ways that a length of treatment or follow-up is given, surest first. */
const WORDINGS = [
  String.raw`\bfollow(?:ed)?[ -]?up(?: (?:period|time|duration))?(?: (?:of|was|for))? ${ABOUT}${TIME}`,
  String.raw`${TIME} of (?:follow-?up|treatment|supplementation|intervention)`,
  String.raw`\b(?:for|lasting|lasted) ${ABOUT}${TIME}`,
  String.raw`${TIME},?(?: (?!wash|run-in|base)[\w-]+,?){0,5}? (?:trial|study|intervention|treatment|supplementation|programme|program|follow-?up)\b`,
  String.raw`\b(?:over|during) ${ABOUT}${TIME}`,
].map((wording) => new RegExp(wording, "i"));
const TELLING: readonly Role[] = ["methods", "aim", "title", "results"];
/** How long people had been ill, or went without something, before the study. */
const BEFOREHAND =
  /(?:histor|wash-?out|run-in|acclimat|adapt|fasted|abstain|stored|at least)[^,;]*$/i;

/** How long the treatment or follow-up lasted, as printed. */
export function durationOf(sentences: readonly Sentence[], design: Design): string | undefined {
  if (design === "review" || design === "systematic-review" || design === "case-report")
    return undefined;
  const telling = sentences.filter(({ role }) => TELLING.includes(role));
  const wordings =
    design === "observational" ? WORDINGS : [...WORDINGS.slice(1), ...WORDINGS.slice(0, 1)];
  for (const wording of wordings) {
    for (const { text } of telling) {
      const match = wording.exec(text);
      if (match && !BEFOREHAND.test(text.slice(0, match.index))) return match[1];
    }
  }
  return undefined;
}
