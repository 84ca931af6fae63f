import { within } from "../../text/span";
import type { Mention, MentionType } from "../study";
import { isExposure, type Link, type Phrase, type Reading } from "./extractor";
import type { Sentence } from "./sections";

/** A phrase with the name of its concept. */
export interface Named extends Phrase {
  readonly name: string;
  readonly inTitle: boolean;
}

export interface NamedLink extends Link {
  readonly from?: Named;
  readonly to: Named;
}

export interface ReadSentence extends Sentence {
  readonly inTitle: boolean;
  readonly phrases: readonly Named[];
  readonly links: readonly NamedLink[];
}

/** Words that turn an exposure into its opposite, so that no phrase may stop short of them. */
const LACK_AFTER =
  /^[ -]["“]?(?:deficien(?:cy|cies|t)|insufficien(?:cy|t)|depletion|deprivation|restriction|withdrawal|free)\b/i;
const LACK_BEFORE =
  /\b(?:deficiency (?:of|in)|lack of|correction of|correcting|(?:low|inadequate|insufficient) (?:intakes?|consumption|levels?) of) $|\b(?:non|off|on|over|under)-$/i;
const LITTLE = /\b(?:low|deficient|insufficient|inadequate)["”]? (?:serum |plasma |dietary )?$/i;
/** A phrase that stops at one of these goes on: "home-based yoga", "milk enriched with sterols". */
const CUT_BEFORE = /[\p{L}\d]+-$/u;
const DEPENDENT = /^(?:based|enriched|fortified|rich|induced|related|associated|assisted|led)\b/i;
const OPEN_END = /[ -](?:based|enriched|fortified|supplemented|rich|containing)$/i;
const CUT_AFTER = /^ (?:(?:with|in) )?[\p{L}\d-]{3,}/u;
/** The first of "systolic and diastolic blood pressure", which borrows its noun from the last. */
const BARE_MODIFIER =
  /^(?:\p{L}+(?:olic|eric|ial|inal|eral|tal|ary|ing)|[LH]DL|VLDL|waist|hip|type [1I])$/iu;
const NOUNS =
  /^(?:survival|mortality|ovary|vomiting|bleeding|bloating|smoking|itching|swelling|burning|wheezing|healing|cramping|withdrawal|mineral|memory|chicory|couscous|olive|endive|chive|laxative|sedative|contraceptive|additive|preservative|vegetable)$/i;

const MODIFIER =
  /^(?:\p{L}{2,}(?:[^e]ed|meric|genic|ory|ous|ive|able|-term)|raw|free|fresh|severe|mild|high|low|total|standard|complex|lack|deficient|(?:in)?sufficient|(?:in)?adequate|replete)$/iu;

const BARE_MEASURE =
  /^(?:(?:primary|secondary|main|other|mean|total) )?(?:numbers?|levels?|rates?|ratios?|scores?|scales?|values?|index|duration|frequency|severity|intensity|activity|activation|expression|risks?|incidence|outcomes?(?: measures?)?|end ?points?|measures?|parameters?|variables?|requirements?|characteristics|demographics?|markers?|effects?|benefits?|changes?|differences?|results?|associations?|status|time|size|volume|content|concentrations?|improvements?|increase|decrease|reduction|progression|production|deficiency|groups?|clinical|alpha|beta|gamma|short|long)$/i;

export function readSentence(
  sentence: Sentence,
  { phrases, links }: Reading,
  name: (text: string) => string,
  inTitle: boolean,
): ReadSentence {
  const named = (phrase: Phrase): Named => {
    const full = completed(withSubject(phrase, phrases, sentence), sentence);
    return { ...full, name: name(full.text + sharedNoun(phrase, phrases, sentence)), inTitle };
  };
  const all = new Map(phrases.map((phrase) => [phrase, named(phrase)]));
  const find = (phrase: Phrase): Named => all.get(phrase) ?? named(phrase);
  return {
    ...sentence,
    inTitle,
    phrases: [...all.values()],
    links: links
      .map((link) => ({ ...link, from: link.from && find(link.from), to: find(link.to) }))
      .filter(({ from, to }) => !isFragment(to, sentence) && !(from && isFragment(from, sentence))),
  };
}

export function toMention({ text, start, end, name, inTitle }: Named, type: MentionType): Mention {
  return { text, start, end, name, type, ...(inTitle && { inTitle }) };
}

/** A word cut off from its noun, such as "mono-", "unroasted" or "number", names nothing. */
function isFragment({ name, text, end }: Named, sentence: Sentence): boolean {
  if (BARE_MEASURE.test(name) || !/\p{L}/u.test(name)) return true;
  if (name.includes(" ") || NOUNS.test(name)) return false;
  const isCutOff = /^-[, ]/.test(sentence.text.slice(end - sentence.start));
  return text.length < 2 || isCutOff || MODIFIER.test(name);
}

/** "Progression" alone names nothing, but "progression of asthma" does. */
function withSubject(phrase: Phrase, phrases: readonly Phrase[], sentence: Sentence): Phrase {
  const next = phrases[phrases.indexOf(phrase) + 1];
  if (!next || !BARE_MEASURE.test(phrase.text)) return phrase;
  const between = within(sentence, { start: phrase.end, end: next.start }).text;
  return /^ of (?:the )?$/.test(between)
    ? { ...phrase, ...within(sentence, { start: phrase.start, end: next.end }) }
    : phrase;
}

function completed(phrase: Phrase, sentence: Sentence): Phrase {
  if (phrase.type === "population" || phrase.type === "size") return phrase;
  const opening = DEPENDENT.test(phrase.text) ? CUT_BEFORE : LACK_BEFORE;
  const ending = OPEN_END.test(phrase.text) ? CUT_AFTER : LACK_AFTER;
  const earlier = sentence.text.slice(0, phrase.start - sentence.start);
  const before =
    (opening.exec(earlier) ?? (isExposure(phrase) ? LITTLE.exec(earlier) : null))?.[0] ?? "";
  const after = ending.exec(sentence.text.slice(phrase.end - sentence.start))?.[0] ?? "";
  const range = { start: phrase.start - before.length, end: phrase.end + after.length };
  return { ...phrase, ...within(sentence, range) };
}

function sharedNoun(phrase: Phrase, phrases: readonly Phrase[], sentence: Sentence): string {
  if (!BARE_MODIFIER.test(phrase.text) || NOUNS.test(phrase.text)) return "";
  const next = phrases[phrases.indexOf(phrase) + 1];
  if (next?.type !== phrase.type) return "";
  const between = within(sentence, { start: phrase.end, end: next.start }).text;
  if (!/^-?(?: \([^()]*\))?(?:,|,? (?:and|or|but not)) $/.test(between)) return "";
  const noun = /^(?:type \w+|\S+)( .+)/i.exec(next.text)?.[1];
  return noun ?? sharedNoun(next, phrases, sentence);
}
