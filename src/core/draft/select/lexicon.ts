/** The word lists that tell which rows are worth stating. */

/** Outcomes that name nothing: a word of measure, or an adjective, that has lost its noun. */
export const VAGUE =
  /^(?:(?:primary|secondary|main|other|clinical|overall|total|mean|various|several|dose-response|beneficial|significant|composite|treatment|outcome|health|adverse(?= out)) )*(?:numbers?|levels?|rates?|ratios?|scores?|scales?|values?|index|duration(?: of use)?|frequency|severity|sensitivity|activity|expression|risks?|incidence|outcomes?|end ?points?|measures?|parameters?|variables?|requirements?|characteristics|demographics?|indicators?|behaviou?r|(?:bio)?markers?|effects?|efficacy|effectiveness|safety|benefits?|responses?|changes?|differences?|results?|relationships?|associations?|function|status|time|size|area(?: under the curve)?|adaptations?|AUC|C\(?max\)?|bioavailability|performance|length|volume|content|composition|diversity|stability|accuracy|control|errors?|events|intake|metabolism|modulation|concentrations?|progression|regression|groups?|mild|moderate|severe|[a-z]{4,}(?:ular|ical|ary|tive|ated|etic|argic))$|\b(?:improvements?|reductions?|increases?|decreases?|changes?|effects)\b(?<!(?:side|adverse) effects)|[<>=≤≥]/i;

/** An exposure that was cut short: "soy drink enriched". */
export const FRAGMENT =
  /^(?:based|concentrations|different)\b|[ -](?:enriched|based|fortified|supplemented|treated|induced|rich|containing|fed)$|['’] /i;

/** Abbreviations, markup and lists. */
export const CRYPTIC = /\p{Lu}[\p{Lu}\d]|\p{Ll}\p{Lu}|[<>=/()+]|\d ?m?g\b|\d,\d|(?:\S+ ){7}/u;
export const FAMILIAR =
  /\b(?:V?LDL|HDL|HbA1c|BMI|COVID-19|HIV|DNA|ICU|ACE|DHA|EPA|IQ|TNF|IL|VO2|pH|[BDKQ]\d{1,2})/g;

/** Outcomes that readers care for, even where a study's authors name others first. */
export const MATTERS =
  /mortality|death|survival|blood pressure|cholesterol|triglycerides|glucose|HbA1c|insulin (?:resistance|sensitivity)|(?:^|body |birth )weight|body mass index|body fat|waist|pain|symptoms|quality of life|depressi|anxiety|sleep|fatigue|nausea|vomiting|diarrhea|constipation|memory|cogniti|hospital|bleeding|C-reactive|bone mineral/i;

/** Outcomes of the laboratory bench, which a summary states only if its study is about them. */
export const TECHNICAL =
  /expression|mRNA|phosphorylation|transcript|pathway|signaling|receptor|allele|genotype|haplotype|metabolite|kinase|\bgenes?\b|(?:aceae|ales|bacter\w*|coccus|bacillus|ella|ridi(?:a|um)|oides|cutes)\b|\bAUC|half-life/i;

export const AIM =
  /\b(?:aim|objective|purpose|whether|hypothes|sought|to (?:assess|evaluate|examine|investigate|determine|test|compare|study)|we (?:assess|evaluat|examin|investigat|test|compar|studi))/i;
export const PRIMARY = /\b(?:primary|main) (?:\w+ )?(?:outcome|end[ -]?point)/i;
export const CONCLUDING = /^(?:authors' )?(?:conclusion|interpretation|in conclusion|in summary)/i;
export const SLIGHT_WORD = /^(?:of|the|in|and|to|for|level|score|rate|risk|serum|plasma|total)$/;

/** A quote with one of these reports a hope, or someone else's work. */
export const HEDGED =
  /\b(?:may|might|could|potential\w*|tentativ\w+|traditionally|hypothesi[sz]\w+|(?:previous|earlier|prior) (?:stud\w+|work|research)|(?:is|are) known to|(?:has|have) been (?:shown|reported|suggested))\b/;

export const AT_BASELINE = /^(?:at )?baseline\b|\bbaseline (?:characteristics|demographics)\b/i;

export const SINCE_BASELINE =
  /\b(?:compared (?:with|to)|than(?: at)?|versus|relative to) (?:the )?(?:baseline|pre-?\w+|before)\b|\bwithin[- ]group/i;

/** A change that the controls shared is no result of the exposure. */
export const SHARED =
  /\bin (?:both|all|the all)\b[^,.;]{0,50}\bgroups?\b|\bboth groups\b|\bboth\b[^,.;]{0,40} and (?:the )?(?:placebo|control)|\bplacebo effect/i;

/** Two treatments can be alike, and both better than the controls. */
export const BEAT_CONTROLS =
  /\b(?:similar|same|comparable)\b.*\b(?:less|more|lower|higher|greater|better) than\b.*\b(?:placebo|controls?)\b/i;

/** In "lower diversity, which was improved by walnuts", the word of direction is about the harm. */
export const UNDONE =
  /\b(?:was|were) (?:\w+ly )?(?:improved|reversed|prevented|attenuated|restored|blocked|abolished) by\b/;

/** What holds for some of the participants cannot be said of them all. */
export const SUBGROUP =
  /\b(?:sub-?groups?|subset|stratifi\w+|post[- ]hoc|only (?:in|among|for)|(?:in|among) (?:those|the subjects|participants|patients|subjects|women|men) (?:who|with|whose)|interaction|secondary (?:outcome|analysis) that|non-?compliers)\b/i;

export const PARENTS = /\b(?:offspring|fathers?|mothers?|[mp]aternal)\b/i;
export const SIDE_EFFECTS = /\b(?:side[- ]effects?|adverse)\b/i;

export const HEAD_TO_HEAD = /\b(?:compar\w+|versus|vs)\b/i;

export const CLAUSE_BREAK =
  /;(?![^()[\]]*[)\]])|\b(?:but|whereas|while|(?:al)?though|however|without|despite|with no|and (?:no|did not|had no))\b/gi;
export const RISING =
  /\b(?:increas\w*|higher|greater|more|longer|rais\w+|rose|rise|elevat\w+|enhanc\w+|augment\w+|up-?regulat\w+|prolong\w+|positive(?:ly)?)\b/gi;
export const FALLING =
  /\b(?:decreas\w*|lower\w*|less|fewer|smaller|earlier|shorte\w+|reduc\w+|fell|fall|drop\w*|declin\w+|attenuat\w+|inhibit\w+|suppress\w+|prevent\w*|protect\w*|alleviat\w+|reliev\w+|down-?regulat\w+|inverse(?:ly)?|negative(?:ly)?)\b/gi;
export const NO_CHANGE =
  /\b(?:no|not(?! only)|nor|neither|none|failed|similar|same|comparable|unchanged|unaffected|unrelated|(?:non-?|in)significant(?:ly)?|trend|tended)\b/i;
