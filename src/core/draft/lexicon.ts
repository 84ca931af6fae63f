/** The word lists of drafting. */

/** Outcomes that are higher or lower, where others are more or less. */
export const AMOUNT =
  /^(?:the )?risk of |(?:pressure|cholesterol|glucose|sugar|insulin|triglycerides?|weight|index|levels?|rate|ratio|scores?|risk|mortality|mass|density|count|protein|homocysteine|hemoglobin|HbA1c|circumference|lipids?|LDL|HDL|intake|resistance)$/i;

export const NOT_PLURAL = /(?:ss|us|is|diabetes|herpes|measles|series|ceps|myces)$/i;

/** Exposures that take an article. */
export const COUNTABLE =
  /\b(?:diet|program|programme|intervention|pattern|drink|beverage|meal|regimen|combination|mixture|blend|snack|breakfast|formula|procedure|strategy|approach|model|inhibitor|probiotic|prebiotic|synbiotic|multivitamin|solution|preparation|product|bar)$/i;

/** How an exposure was given. Its forms are compared with one another, and each keeps its name. */
export const FORM =
  /\b(?:oral|intravenous|intracoronary|daily|dietary|regular|routine|long-term|short-term|(?:low|high)[- ]dose|aged|powder(?:ed)?|extracts?|capsules?|tablets?|preparations?|therapy|treatment|infusion|injection)\b/gi;

/** A claim about "blood pressure" covers the systolic one. */
export const PART =
  /^(?:(?:systolic|diastolic|fasting|total|all-cause|overall|body|24-hour|ambulatory|office|blood) )+/i;

/** Comparators that a reader takes for granted. */
export const INERT =
  /placebo|control|abst[ai]|high-fat|healthy|model|usual|standard|conventional|baseline|sham|vehicle|saline|untreated|habitual|\b(?:no|non|not|never|without|low|lower|lowest|least|less|first|bottom|reference|group|water|before|those|others?)\b|^non|quartile|quintile|tertile/i;

/** Words that say nothing of who was studied. */
export const ANYONE =
  /\b(?:patients?|subjects?|participants?|individuals?|people|persons?|volunteers?|adults?|outpatients?|population|diagnosed|suffering)\b/gi;

export const PEOPLE =
  /\b(?:patients|subjects|participants|individuals|people|persons|volunteers|adults|men|women|males|females|children|infants|adolescents|boys|girls|students|athletes|smokers|mothers|survivors|residents|workers|nurses|physicians|outpatients|newborns|neonates|twins|recipients|runners|cyclists|players|veterans)\b/i;

export const SPECIES =
  /\b(?:mice|mouse|rats?|rabbits|pigs|piglets|dogs|cats|hamsters|monkeys|cows|calves|sheep|lambs|goats|chickens|broilers|hens|horses|zebrafish)\b/i;

/** Around an outcome, these show that it is an event whose chance was measured. */
export const CHANCE_BEFORE =
  /\b(?:risks?|odds|incidence|prevalence|likelihood|occurrence) (?:of|for) (?:developing |incident |having )?$/i;
export const CHANCE_WORD = /\b(?:risks?|odds|incidence|incident|prevalence)\b/i;
export const DISEASE =
  /(?:cancers?|carcinoma|diseases?|stroke|diabetes|infarction|failure|fractures?|dementia|death|eclampsia|syndrome|hypertension|infections?|adenomas?|birth|events)$/i;

const EVIDENCE = "(?:evidence|results|findings|studies|trials|research|data|literature)";

/** How people say each operator. The first that fits is meant. */
export const OPERATOR_CUES = [
  [
    "contradiction",
    new RegExp(
      `^(?=.*\\b${EVIDENCE}\\b).*\\b(?:mixed(?! with\\b| [a-z]+s\\b(?<!results|findings))|conflict\\w*|inconsistent|contradict\\w+|disagree\\w*)\\b`,
      "is",
    ),
  ],
  ["population-scoping", /\bmay not (?:apply|hold|extend|carry over|generali[sz]e)\b/i],
  [
    "under-reported",
    /\b(?:only (?:one|a single)|a single|the only) (?:[\w-]+ ){0,2}(?:study|trial)\b|\bevidence (?:\w+ ){0,2}(?:is limited|comes from only|rests on only|is based on only)\b|\b(?:more|further|additional) (?:[\w-]+ ){0,2}(?:is|are) (?:still )?(?:needed|required|warranted)|\bonly \w+ (?:primary stud|review)/i,
  ],
  [
    "agreement",
    new RegExp(
      `^(?=.*\\b(?:${EVIDENCE}|they|all|both)\\b).*\\b(?:agree[ds]?|agreement|consistent|unanimous|consensus)\\b|\\bconsistently\\b`,
      "is",
    ),
  ],
] as const;

/** Words of agreement inside a person's claim, and what takes their place once studies disagree. */
export const AGREEMENT_WORDS: readonly (readonly [RegExp, string])[] = [
  [
    /,? (?:and|so) (?:the|these|all(?: the)?) \w+ (?:all )?(?:agreed?|(?:is|are|was|were) consistent)(?= ?[[.])/gi,
    "",
  ],
  [
    /\b(?:all )?(?:the )?(?:studies|trials) (?:all )?agreed? that\b/gi,
    "earlier studies found that",
  ],
  [/ (?:consistently|unanimously)\b/gi, ""],
  [/(?<=\b(?:is|was) )consistent (?=evidence\b)/gi, "some "],
];

/** Enough to tell which studies a person's "three trials" are. A sentence with two kinds is left open. */
export const RESULT_WORDS = [
  ["unclear", /\b(?:no|not|never|neither|failed)\b/i],
  ["decrease", /\b(?:lower|reduc|decreas|fell|fall|drop)/i],
  ["increase", /\b(?:rais|increas|higher|rose|rise)/i],
] as const;

/** A sentence with one of these may count only some of the studies that it speaks of. */
export const SPLITTING =
  /\b(?:another|a (?:second|third|fourth|fifth)|the others?|others|but|while|whereas|of (?:them|these|which)|one (?:[\w-]+ )?(?:trial|study)(?! \[))\b/i;

/** Outcomes that name nothing: a word of measure, or an adjective, that has lost its noun. */
export const VAGUE =
  /^(?:(?:primary|secondary|main|other|clinical|overall|total|mean|various|several|dose-response|beneficial|significant) )*(?:numbers?|levels?|rates?|ratios?|scores?|scales?|values?|index|duration(?: of use)?|frequency|severity|sensitivity|activity|expression|risks?|incidence|outcomes?|end ?points?|measures?|parameters?|variables?|requirements?|characteristics|demographics|indicators?|behaviou?r|markers?|effects?|efficacy|benefits?|responses?|changes?|differences?|results?|relationships?|associations?|function|status|time|size|volume|content|concentrations?|progression|regression|improvements?|groups?|mild|moderate|severe|[a-z]{4,}(?:ular|ical|ary|tive|ated))$/i;

/** A quote with one of these reports a hope, or someone else's work. */
export const HEDGED =
  /\b(?:may|might|could|hypothesi[sz]\w+|(?:previous|earlier|prior) (?:stud\w+|work|research)|(?:is|are) known to|(?:has|have) been (?:shown|reported|suggested))\b/;

/** An exposure that was cut short: "soy drink enriched". */
export const FRAGMENT =
  /^based\b|[ -](?:enriched|based|fortified|treated|induced|rich|containing|fed)$/i;

export const COMPARING = /\b(?:compar\w+|than|versus|vs|relative to|between)\b/i;

/** A change that the controls shared, or how the groups began, is no result of the exposure. */
export const SHARED =
  /\bin (?:both|all|the all)\b[^,.;]{0,50}\bgroups?\b|^baseline\b|\bbaseline (?:characteristics|demographics)\b/i;

export const ANIMALS = new RegExp(
  `${SPECIES.source}|\\b(?:animals?|rodents?|murine|in vivo|fish|birds?|flies|worms|cattle|swine|primates?|canine|feline|bovine|porcine|equine|elegans|drosophila|models?)\\b`,
  "i",
);
