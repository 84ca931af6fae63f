/** The word lists that decide when two phrases name one concept. */

export const GREEK: Readonly<Record<string, string>> = {
  α: "alpha",
  β: "beta",
  ß: "beta",
  γ: "gamma",
  δ: "delta",
  ε: "epsilon",
  κ: "kappa",
  λ: "lambda",
  ω: "omega",
};

/** Rewrites a lower-case word. Each pattern is narrow: "aerobic", "four" and "exercise" must stay. */
export const AMERICAN_SPELLING: readonly (readonly [RegExp, string])[] = [
  [/ae(?=mi[ac]|mo|ma[tg]|m$|di[ac]|sth|sar|col|cal|ces|cum|tiol|vus)/g, "e"],
  [/^oe(?=dem|soph|str)|(?<=rrh|pn|^f|^c|phyto|gastro)oe(?=a|ic|t[au]|lia|str|soph)/g, "e"],
  [/(?<=tum|behavi|col|flav|od|lab|fav|hum|neighb|vap|vig)our/, "or"],
  [/(?<=fib|lit|met|cent|tit|goit)re(?=s?$)/, "er"],
  [/(?<=[a-z]{2}(?:al|il|im|om|an|en|in|it|at|et|id|ar|er|ur))is(?=ations?$|ed$|ing$)/, "iz"],
  [/sulph/, "sulf"],
  [/^ageing$/, "aging"],
  [/^programme/, "program"],
  [/^yoghurt/, "yogurt"],
  [/^aluminium$/, "aluminum"],
  [/^liquorice$/, "licorice"],
  [/^leuco(?=cyt)/, "leuko"],
];

/** Phrases that also stand inside longer names, as in "oxidized low-density lipoprotein". */
export const SHORTER_FORMS: readonly (readonly [RegExp, string])[] = [
  [/\bvery[ -]low[ -]density[ -]lipoproteins?\b/gi, "VLDL"],
  [/\blow[ -]density[ -]lipoproteins?\b/gi, "LDL"],
  [/\bhigh[ -]density[ -]lipoproteins?\b/gi, "HDL"],
  [/(?<=\b(?:V?LDL|HDL))[ -]?c\b/gi, " cholesterol"],
  [/\btype[ -]?II\b/gi, "type 2"],
  [/\btype[ -]?I\b/gi, "type 1"],
  [/\bvit\b\.? ?(?=[A-K]\d*\b)/gi, "vitamin "],
  [/\bdiabetes mellitus\b/gi, "diabetes"],
  [/\bintensive[ -]care[ -]units?\b/gi, "ICU"],
  [/\berythrocyte(?= (?!sed|count)\p{L})/giu, "red blood cell"],
  [/\bhospital admissions?\b/gi, "hospitalization"],
  [/^deficient (?:serum |plasma )?(.+?)(?: (?:levels|values|status))?$/i, "$1 deficiency"],
  // The botanist after a species: "Curcuma longa L."
  [/ L(?<=\b\p{Lu}\p{Ll}+ \p{Ll}{3,}(?:a|um|us|is|e) L)(?:inn?)?\b\.?(?= |$)/gu, ""],
  [/['’]s\b/g, ""],
];

const AMOUNT = "levels?|concentrations?|values?|amounts?|contents?";
const INTAKE = "intakes?|consumption|ingestion";
const GIVING = "supplementation|supplements?|administration|treatment|use";
const EVENT =
  "(?:relapse|recurrence|failure|infection|remission|complication|admission|hospitalization|pregnancy|cure|fracture|event|mortality|survival)";
const CHANCE = "risks?|incidence|prevalence|odds|occurrence|development|likelihood|hazard";

/** Words before a concept that leave it the same. */
export const NEUTRAL_BEFORE = new RegExp(
  `^(?:(?:${AMOUNT}|${INTAKE}|${CHANCE}|supplementation|administration|use) of|risks? for|(?:susceptibility|adherence(?= to .*diet$)) to|(?:supplementation|treatment|therapy) with|of|new-onset|the|an?|mean(?! corpuscular| platelet)|average|serum|plasma|circulating|incident|supplemental|habitual|consuming|eating|developing) (?!and |or )`,
  "i",
);
/** These are neutral before a known concept only: "dietary zinc", but not "dietary advice". */
export const NEUTRAL_BEFORE_KNOWN = /^(?:dietary|daily|regular|drinking|blood) /i;
export const NEUTRAL_AFTER = new RegExp(
  ` (?:${AMOUNT}|${INTAKE}|supplementation|supplements?|administration|risks?|incidence|prevalence|occurrence|susceptibility(?<!(?:antibiotic|drug) susceptibility)|group)$`,
  "i",
);
export const NEUTRAL_AFTER_KNOWN = new RegExp(
  ` (?:${GIVING}|therapy|status|drinking|capsules?|tablets?)$`,
  "i",
);
/** These are neutral beside one kind of thing: an enzyme, an event, a drug, a diet. */
export const NEUTRAL_BESIDE: readonly RegExp[] = [
  /(?<=[a-z]{3}ase)(?<!disease) activit(?:y|ies)$|^activit(?:y|ies) of (?=.*(?<!dise)ase$)/i,
  new RegExp(`(?<=${EVENT}s?) rates?$|^rates? of (?=.*${EVENT}s?$)`, "i"),
  /(?<=(?:pril|sartan|olol|statin|mab|nib|azole|illin|mycin|ipine|formin|inhibitor|blocker)s?) (?:therapy|treatment|use)$/i,
  /(?<=diet) adherence$|(?<=disease|cancer|diabetes) development$/i,
  /(?<=^(?:fasting|postprandial)) (?:serum|plasma)(?= )/i,
];
export const NAMES_INTAKE = new RegExp(`\\b(?:${INTAKE})\\b`, "i");

/** More of a thing is that thing: "higher coffee intake raises" says what "coffee raises" does. */
export const MORE = /^(?:higher|greater|increased|increasing) /i;
/** These change the concept, and stay in its name. */
export const DEGREE = /^(?:low|lower|reduced|high|elevated|moderate|heavy|excessive|inadequate) /i;

/** A phrase that would end in one of these needs its noun: "cardiovascular risk", "dietary intake". */
export const ADJECTIVE =
  /(?:[a-z]{2}(?:al|ic|ary|ory|lar|ive|ous|ed)|\b(?:high|low|daily|mean|and|or|of|the|serum|plasma|blood)|^(?:levels?|concentrations?))$/i;

/** A hyphen reads better than a space after the first kind of word, and before the second. */
export const PREFIX =
  /^(?:anti|non|pre|post|pro|co|self|sub|semi|multi|intra|inter|trans|cis|alpha|beta|gamma)$/;

/** A phrase with one of these describes more than it names, and keeps its own plurals. */
export const DESCRIPTION =
  /[,(]| (?:and|or|with|without|in|at|to|from|over|who|that|which) |(?<![isu])s \w{2,}(?:ing|ed) /;
export const SUFFIX = /^(?:rich|free|like|specific|dependent|\w{3,}ed)$/;
