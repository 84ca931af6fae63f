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
  /\b(?:oral|intravenous|intracoronary|daily|dietary|regular|routine|long-term|short-term|(?:low|high)[- ]dose|aged|powder(?:ed)?|extracts?|capsules?|tablets?|preparations?|therapy|treatment|infusion|injection|intervention|programs?|supplements?|supplementation|additional)\b/gi;

/** A claim about "blood pressure" covers the systolic one. */
export const PART =
  /^(?:(?:systolic|diastolic|fasting|total|all-cause|overall|body|24-hour|ambulatory|office|blood) )+/i;

const leading = (words: string): string => `^(?:${words})(?:,? (?:and|or) |/| )(?=\\S)`;

/** These narrow an exposure. Any other word may make another thing of it, as in "soy milk". */
export const KIND_OF_EXPOSURE = new RegExp(
  [
    leading(
      "fatty|oily|lean|marine|long-chain|raw|fresh|dried|cooked|baked|broiled|grilled|boiled|fried|roasted|chopped|(?:un)?filtered|instant|(?:de)?caffeinated|fermented|(?:un)?processed|green|black|red|white|dark|whole|skim(?:med)?|(?:low|high|full)-fat|(?:extra-)?virgin|(?:in)?soluble|aerobic|physical|traditional|light|moderate|heavy|high|total|maternal|prenatal|(?:pre|post|peri)operative|topical|enteral|prophylactic|adjunctive|autologous|purified|standardized|class [IV]+",
    ),
    "(?<=\\S) (?:sulfate|gluconate|citrate|picolinate|monohydrate|antigens?|alleles?|genes?|genotypes?|polymorphisms?|variants?)$",
    // A member of a family: vitamin D3, HLA-DR4.
    "(?<=^vitamin [A-K])\\d+$|(?<=^[A-Z]{3,})[- ][A-Z]+\\d[\\w*]*$",
  ].join("|"),
);

/** These narrow an outcome, or name one side of it. "HDL" before "cholesterol" does neither. */
export const KIND_OF_OUTCOME = new RegExp(
  [
    leading(
      "systolic|diastolic|fasting|total|all-cause|overall|24-hour|ambulatory|office|resting|blood(?= glucose| sugar)|body(?= weight)|acute|chronic|idiopathic|congestive|ischemic|venous|arterial|angiographic|postoperative|severe|first|recurrent|clinical|self-reported|subjective|perceived",
    ),
    // A site: hip fractures are fractures. Cancers are too unlike for that.
    `(?!.*(?:cancer|carcinoma|tumor))${leading("(?:low )?back|neck|knee|hip|joint|vertebral|lumbar|femoral|abdominal|muscle|muscular|wound|graft|stent|vein|vessel")}`,
    "^(?:severity|frequency|intensity|symptoms|episodes) of (?=\\S)",
    "(?<=\\S) (?:severity|frequency|intensity|symptoms|episodes)$",
  ].join("|"),
  "i",
);

/** How an outcome was counted. Like the forms of an exposure, these leave it the same. */
export const COUNTED_AS = /^rates? of |(?<=\S) (?:scores?|rates?)$/i;

export const COMBINED = / ?\+ ?| (?:plus|and|combined with) /;

/** Comparators that a reader takes for granted. */
export const INERT =
  /placebo|control|abst[ai]|high-fat|healthy|model|baseline|sham|vehicle|saline|habitual|sedentary|wild-type|maltodextrin|cellulose|\bun\w+ed\b|\b(?:no|non|not|never|without|low(?!-)|lower|lowest|least|less|first|bottom|reference|water|rest|before|those|others?)\b|^non|^group|^diet\b|quartile|quintile|tertile/i;

/** Comparators that are named, but are no rival treatment. */
export const USUAL_CARE = /\b(?:usual|standard|conventional|routine|regular|normal)\b/i;
export const ALONE = / (?:alone|monotherapy|only)$/i;

export const CONTROLLED = /\b(?:placebos?|controls?|sham|vehicle|untreated|usual care)\b/i;

export const FUTURE = /\b(?:future|(?:is|are) (?:needed|warranted|required))\b/;

export const CORRELATED = /\b(?:correlat|predict(?:ed|ors?)\b)/i;

/** Outcomes that can only improve by falling. */
export const HARM =
  /\b(?:mortality|deaths?|risk|incidence|morbidity|hospitalizations?|complications|recurrence|damage|injury|blood pressure|(?:LDL|total) cholesterol|triglycerides|HbA1c|fasting glucose|insulin resistance)$/i;

/** Words that say nothing of who was studied. */
export const ANYONE =
  /\b(?:patients?|subjects?|participants?|individuals?|people|persons?|volunteers?|adults?|outpatients?|population|diagnosed|suffering)\b/gi;

export const PEOPLE =
  /\b(?:patients|subjects|participants|individuals|people|persons|volunteers|adults|men|women|males|females|children|infants|adolescents|boys|girls|students|athletes|smokers|mothers|survivors|residents|workers|nurses|physicians|outpatients|newborns|neonates|twins|recipients|runners|cyclists|players|veterans|citizens|pupils|schoolchildren|toddlers|teenagers|employees|carriers|drinkers)\b/i;

/** From an abstract's name for its participants to a reader's. */
export const PLAINER_PEOPLE: readonly (readonly [RegExp, string])[] = [
  [/^\d[\d,]* (?!to |years?|months?)/, ""],
  [
    /\b(?:consecutive|eligible|evaluable|heterogeneous|unselected|enrolled|apparently|otherwise|free-living|(?:biopsy|histologically)[- ](?:proven|confirmed)) |^(?:all|study) /gi,
    "",
  ],
  [/,(?= )| \([^()]*\)/g, ""],
  [
    /\b(patient|subject|adult|infant|volunteer|male|female)(?= (?:with|undergoing|aged|scheduled|born)\b)/,
    "$1s",
  ],
  [/(?: (?:aged?|born|living|recruited|enrolled|admitted|scheduled|with|of|in|and|to))+$/, ""],
  [/\b(?:male and female|female and male) (?:subjects|participants|volunteers)\b/, "men and women"],
  [/\b(?:subjects|individuals|persons)\b/, "people"],
  [/(?<=\d ?)\b(?:y|yrs?)$/, "years"],
];

export const SPECIES =
  /\b(?:mice|mouse|rats?|rabbits|pigs|piglets|dogs|cats|hamsters|monkeys|cows|calves|sheep|lambs|goats|chickens|broilers|hens|horses|zebrafish)\b/i;

/** Around an outcome, these show that it is an event whose chance was measured. */
export const CHANCE_BEFORE =
  /\b(?:risks?|odds|incidence|prevalence|likelihood|occurrence) (?:of|for) (?:developing |incident |having )?$/i;
export const CHANCE_WORD = /\b(?:risks?|odds|incidence|incident|prevalence)\b/i;
export const CHANCE_CUE =
  /\b(?:[Rr]isks?|[Oo]dds|[Ii]nciden\w+|[Hh]azard|[Pp]reven\w+|prevalence|likely|rates? of|a?[OHR]Rs?)\b/;
export const INTAKE = /\b(?:intakes?|consumption)\b/i;
export const IN_BLOOD = /\b(?:serum|plasma|circulating|concentrations?|levels?)\b/i;
/** Exposures that were found in the body, and not given. */
export const MEASURED = / levels?$|^25-hydroxy/i;
/** Names that already say how much, or what was measured. */
export const GRADED =
  /\b(?:low|lower|high|higher|reduced|elevated|intake|consumption|use|drinking|levels?|concentrations?|status|deficiency|supplements?|supplementation|markers?|activity|capacity|profile)\b|(?:tion|ness|ity|ment)$/i;
/** These are chances already. */
export const RATE = /\b(?:mortality|morbidity|survival|rates?)$/i;
/** Outcomes that take "the". */
export const MEASURE_OF =
  /^(?:ratio|duration|length|number|severity|frequency|intensity|incidence|prevalence|rate|risk|proportion|percentage|abundance|progression|production|expression|activity|onset|use|need|requirement|time) (?:of|for|to) /;
export const DISEASE =
  /(?:cancers?|carcinoma|diseases?|stroke|diabetes|infarction|failure|fractures?|dementia|death|eclampsia|syndrome|hypertension|infections?|adenomas?|birth|events|COVID-19|pneumonia|asthma|obesity|cardiomyopathy|nephropathy|degeneration|defects|[a-z]itis|[a-z]osis)$/i;

const EVIDENCE = "(?:evidence|results|findings|studies|trials|research|data|literature)";

/** How people say each operator. The first that fits is meant. */
export const OPERATOR_CUES = [
  [
    "contradiction",
    new RegExp(
      `^(?=.*\\b${EVIDENCE}\\b).*\\b(?:mixed(?! (?!results|findings|evidence|and|but|because|as|for|in|on|so|at|across|overall|here)[a-z])|conflict\\w*|inconsistent|contradict\\w+|disagree\\w*)\\b`,
      "is",
    ),
  ],
  ["population-scoping", /\bmay not (?:apply|hold|extend|carry over|generali[sz]e)\b/i],
  [
    "under-reported",
    /\b(?:only (?:one|a single)|a single|the only) (?:[\w-]+ ){0,2}(?:study|trial|review|report)\b|\bevidence (?:\w+ ){0,2}(?:is limited|comes from only|rests on only|is based on only)\b|\b(?:more|further|additional) (?:[\w-]+ ){0,2}(?:is|are) (?:still )?(?:needed|required|warranted)|\bonly \w+ (?:primary stud|review)/i,
  ],
  [
    "agreement",
    new RegExp(
      `^(?=.*\\b(?:${EVIDENCE}|they|all|both)\\b).*\\b(?:agree[ds]?|agreement|consistent|unanimous|consensus)\\b|\\bconsistently\\b|\\bagreed that\\b`,
      "is",
    ),
  ],
] as const;

/** Words of agreement inside a person's claim, and what takes their place once studies disagree. */
export const AGREEMENT_WORDS: readonly (readonly [RegExp, string])[] = [
  [
    /,? (?:and|so) (?:the|these|all(?: the)?) \w+ (?:all )?(?:agreed?|(?:is|are|was|were) consistent)(?= ?[[.])/,
    "",
  ],
  [/\b(?:all )?(?:the )?(?:studies|trials) (?:all )?agreed? that\b/, "earlier studies found that"],
  [/ (?:consistently|unanimously)\b/, ""],
  [/(?<=\b(?:is|was) )consistent (?=evidence\b)/, "some "],
];

export const UNNAMED_TREATMENT =
  /\b(?:this|the|by) (?:intervention|treatment|supplement(?:ation)?|regimens?|program(?:me)?)\b/i;

/** Enough to tell which studies a person's "three trials" are. A sentence with two kinds is left open. */
export const RESULT_WORDS = [
  ["unclear", /\b(?:no|not|never|neither|failed)\b/i],
  ["decrease", /\b(?:lower|reduc|decreas|fell|fall|drop)/i],
  ["increase", /\b(?:rais|increas|higher|rose|rise)/i],
] as const;

/** A sentence with one of these may count only some of the studies that it speaks of. */
export const SPLITTING =
  /\b(?:another|a (?:second|third|fourth|fifth)|the others?|others|but|while|whereas|of (?:them|these|which)|one (?:[\w-]+ )?(?:trial|study)(?! \[))\b/i;

export const COMPARING = /\b(?:compar\w+|than|versus|vs|relative to|between)\b/i;

export const ANIMALS = new RegExp(
  `${SPECIES.source}|\\b(?:animals?|rodents?|murine|in vivo|fish|birds?|flies|worms|cattle|swine|primates?|canine|feline|bovine|porcine|equine|elegans|drosophila|models?)\\b`,
  "i",
);
