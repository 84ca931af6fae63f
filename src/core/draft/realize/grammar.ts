/**
 * The sentences that read back. It is wider than any one prototype, but every phrase in it has one
 * meaning, and it has no room for a number, a name or advice outside the slots.
 */
import { SMALL_NUMBERS } from "../../text/lexicon";
import { anySpacing } from "../../text/spacing";
import type { Link, Result, Statement, VerdictKind } from "./wording";

/** A slot ends with its sentence. */
const slot = (name: string): string => `(?<${name}>(?:(?!\\. )[^])+?)`;
const EXPOSURE = slot("exposure");
const OUTCOME = slot("outcome");
const DETAIL = slot("detail");
const CLAUSE = slot("clause");
const COUNT = `(?:an?|another|the same|\\d+|${[...SMALL_NUMBERS.keys()].join("|")})`;
const STUDIES = `(?<studies>${COUNT} (?:[\\w-]+ ){0,3}?(?:trials?|study|studies|reviews?|reports?)\\b(?:(?![,.] )[^])*?)`;
const FOUND = "(?:also |both |all |each )?(?:found|reported|showed|observed|saw|recorded)";
const RESULTS = "(?:results|findings|data|evidence)";

export const CITATION = String.raw`\[(?:\d+(?:\s*[,;–-]\s*\d+)*|[^[\]]{0,40}@[^[\]]+)\]`;

export const LINK_WORDS: Readonly<Record<Link, RegExp>> = {
  contrast: /^(?:(?:however|by contrast|in contrast|on the other hand), |but |yet )/i,
  addition: /^(?:similarly|likewise|in addition|in line with this), /i,
  aside: /^(?:separately|meanwhile|outside human research), /i,
};

export const RIDER =
  /(?: compared with [^]+?)?(?:, though (?:not in every analysis|the results leaned towards an? \w+))?$/;

/** Each holds a clause with a verb. */
export const FRAMES = [
  `(?:in|across|according to) ${STUDIES}, ${CLAUSE}`,
  `(?:${RESULTS} from )?${STUDIES} (?:${FOUND}|indicated|suggested|concluded) that ${CLAUSE}`,
  `${CLAUSE} in ${STUDIES}`,
].map(whole);

/** It holds a noun phrase. */
export const SHORT_FRAMES = [
  `(?:${RESULTS} from )?${STUDIES} ${FOUND} ${CLAUSE}`,
  `there was ${CLAUSE} in ${STUDIES}`,
  `in ${STUDIES}, there was ${CLAUSE}`,
].map(whole);

export const ALIKE = whole(
  `(?:${RESULTS} from )?${STUDIES} (?:pointed (?:the same way|in the same direction)|${FOUND} (?:a similar (?:result|pattern)|similar results|much the same))`,
);

interface Clause extends Pick<Statement, "result" | "isCausal"> {
  readonly pattern: RegExp;
}

const CHANGES: Readonly<Partial<Record<Result, string>>> = {
  varied: "both increases and decreases in",
  decrease:
    "(?:a )?(?:lower|reduced|decreased)|(?:a )?(?:reduction|decrease|fall|drop|decline)s? in",
  increase: "(?:an? )?(?:higher|increased|greater)|(?:an? )?(?:increase|rise)s? in",
  control: "improved|better|(?:an )?improvements? in",
  unclear: "no clear (?:difference|change) in",
};
const VERBS: Readonly<Partial<Record<Result, string>>> = {
  decrease: "lowered|reduced|decreased|brought down",
  increase: "raised|increased",
  control: "improved",
  unclear: "made no clear difference to|had no clear effect on",
  satisfy: "helped (?:to )?meet",
  contain: "contained|provided",
};
const ASSOCIATIONS = { ...CHANGES, satisfy: "meeting" };

export const CLAUSES: readonly Clause[] = [
  ...clauses(false, ASSOCIATIONS, (way) => `${EXPOSURE} (?:was|were) associated with ${way}`),
  ...clauses(true, CHANGES, (way) => `${EXPOSURE} (?:led to|resulted in|produced) ${way}`),
  ...clauses(false, { unclear: "showed|had" }, (v) => `${EXPOSURE} ${v} no clear association with`),
  ...clauses(true, VERBS, (verb) => `${EXPOSURE} ${verb}`),
];

export const SHORT_CLAUSES: readonly Clause[] = [
  {
    result: "unclear",
    isCausal: false,
    pattern: whole(`no clear association(?: between ${EXPOSURE} and ${OUTCOME})?`),
  },
  {
    result: "unclear",
    isCausal: true,
    pattern: whole(`no clear (?:difference|change|effect(?: of ${EXPOSURE} on ${OUTCOME})?)`),
  },
  { result: "unclear", isCausal: false, pattern: whole(`no clear association with ${OUTCOME}`) },
  { result: "unclear", isCausal: true, pattern: whole(`no clear effect on ${OUTCOME}`) },
  ...Object.entries(CHANGES).map(([result, change]) => ({
    result: result as Result,
    isCausal: true,
    pattern: whole(`(?:${change}) ${OUTCOME}(?: with ${EXPOSURE})?`),
  })),
];

const OVERALL = "(?:(?:overall|taken together|so far|on balance|for now|as yet), )?";
const THESE = "(?:these|the|their) (?:results|findings)";
const THEY = `(?:${THESE}|(?:these|the) studies|they)`;
const EVIDENCE = "the evidence(?: here| so far)?";
const SO = "(?:, so|, and so|, which means that)";
const AS = "(?::|, as|, because|, since)";
const MIXED = `(?:(?:${EVIDENCE}|the picture) (?:is|remains)|${THESE} (?:are|remain)) (?:therefore )?(?:mixed|conflicting)`;
const OPPOSITE = `${THEY} (?:(?:point|pointed|go|run) in opposite directions|(?:reached|reported|found) opposite results)`;
const PARTIAL = `(?:not (?:every|all) (?:of )?(?:the )?(?:results?|stud(?:y|ies)) (?:showed|found) a clear difference|a clear difference (?:did not appear|was not seen) in every (?:result|study)|${THEY} (?:disagree|differ) on whether there (?:is|was) a clear difference)`;
const RESTS = `(?:(?:this|${EVIDENCE}) (?:(?:rests on|comes from|is based on) only|is limited to) ${DETAIL}|only ${DETAIL} here (?:reported on|looked at|examined|addressed) this)`;
const AGREE = `(?:${THEY} (?:agree|are consistent|are in agreement)(?: with one another)?|${EVIDENCE} is consistent(?: across (?:these )?studies)?)`;
const LIMITED = `(?:${AGREE}, but )?(?:(?:${THEY} were|${EVIDENCE} is) limited to|(?:${THEY}|${EVIDENCE}) (?:included|covered|covers|involved|looked at) only|(?:${THESE} come|${EVIDENCE} comes) only from) ${DETAIL}`;
const BEYOND = `(?:${SO} (?:${THEY}|this|it)| and) may not (?:apply to|hold for|hold in|extend to|carry over to)`;

/** It calls for research, and gives no advice. */
export const MORE_RESEARCH =
  "(?:more|further|additional) (?:(?:well-designed|high-quality|larger|large|rigorous) )?(?:(?:research|evidence|study|investigation) is|(?:studies|data) are) (?:still )?(?:needed|required|warranted)(?: to confirm (?:it|this|the findings?))?";

const VERDICT_FORMS: Readonly<Record<VerdictKind, readonly string[]>> = {
  opposite: [`${OPPOSITE}${SO} ${MIXED}`, `${MIXED}${AS} ${OPPOSITE}`],
  partial: [`${PARTIAL}${SO} ${MIXED}`, `${MIXED}${AS} ${PARTIAL}`],
  few: [`${RESTS}(?:${SO}|, and) ${MORE_RESEARCH}`, `${MORE_RESEARCH}${AS} ${RESTS}`],
  narrow: [`${LIMITED}${BEYOND} (?:other (?:groups|people|populations)|others)`],
  laboratory: [`${LIMITED}${BEYOND} (?:people|humans)`],
  agreed: [AGREE],
  // Last, because its slot would swallow the ending of another.
  reviewed: [RESTS],
};

export const VERDICTS = Object.entries(VERDICT_FORMS).flatMap(([kind, forms]) =>
  forms.map((form) => ({
    kind: kind as VerdictKind,
    // The two orders of a clause name their slot alike, which one pattern may not.
    pattern: whole(`(?:for ${slot("scope")}, )?${OVERALL}${numbered(form)}`),
  })),
);

const closing = (words: string): RegExp => anySpacing(new RegExp(`(?<=\\])${words}(?=\\.$)`, "gi"));

/** The words with which a statement gives a verdict, and what stands there without it. */
export const JOINED_VERDICTS: readonly { kind: VerdictKind; pattern: RegExp; instead: string }[] = [
  {
    kind: "partial",
    pattern: closing(`(?:${SO} ${MIXED}|, which leaves the evidence mixed)`),
    instead: "",
  },
  { kind: "agreed", pattern: closing(`${SO} ${AGREE}`), instead: "" },
  {
    kind: "agreed",
    pattern: /\b(?:agreed|consistently\s+(?:found|reported|showed))(?=\s+that\b)/g,
    instead: "found",
  },
  {
    kind: "few",
    pattern: /(?<=\ba)\s+single(?=\s+(?:[a-z]+\s+){0,2}(?:trial|study|review|report)\b)/gi,
    instead: "",
  },
];

function clauses(
  isCausal: boolean,
  phrases: Readonly<Partial<Record<Result, string>>>,
  upToOutcome: (phrase: string) => string,
): Clause[] {
  return Object.entries(phrases).map(([result, phrase]) => ({
    result: result as Result,
    isCausal,
    pattern: whole(`${upToOutcome(`(?:${phrase})`)} ${OUTCOME}`),
  }));
}

function numbered(form: string): string {
  let count = 0;
  return form.replaceAll("?<detail>", () => `?<detail${count++}>`);
}

function whole(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`, "i");
}
