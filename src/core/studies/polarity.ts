/** Which way an outcome goes when it improves. */

const BETTER_HIGH =
  /(?<!non-)\bHDL(?: cholesterol)?$|\b(?:sensitivity|tolerance|threshold|relief|remission|recovery|resolution|healing|control|function|performance|capacity|quality|quality of life|well-being|strength|endurance|fitness|memory|cognition|mineral density|ejection fraction|dilation|satisfaction|adherence)$/i;
const BETTER_LOW =
  /pressure|LDL|non-HDL|total cholesterol|glucose|sugar|triglycerid|HbA1c|insulin resistance|HOMA-IR|homocysteine|pain|symptom|risk|mortality|morbidity|fatigue|inflammation|depression|anxiety|nausea|vomiting|diarrhea|constipation|insomnia|severity|C-reactive|damage|injury|stress|stiffness|dysfunction|deficit|impairment|disability|complication|infection|hospital stay|(?:disease|syndrome|cancer|failure|diabetes|hypertension|obesity|itis)$/i;
/** These turn an outcome round, or make something else of it: "loss of strength", "glucose uptake". */
const TURNED =
  /\b(?:loss|decline|reduction|impaired|free|freedom|uptake|disposal|oxidation|clearance|size)\b/i;

/** Nothing where that depends on the study, as it does for body weight. */
export function betterWay(outcome: string): "increase" | "decrease" | undefined {
  if (/survival$/i.test(outcome)) return "increase";
  if (TURNED.test(outcome)) return undefined;
  if (BETTER_HIGH.test(outcome)) return "increase";
  return BETTER_LOW.test(outcome) ? "decrease" : undefined;
}
