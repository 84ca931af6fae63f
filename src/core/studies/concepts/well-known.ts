/** Abbreviations that studies use without defining them, also inside a longer name: "BP control". */
const WELL_KNOWN: Readonly<Record<string, string>> = {
  AF: "atrial fibrillation",
  AE: "adverse events",
  BMD: "bone mineral density",
  BP: "blood pressure",
  CAD: "coronary heart disease",
  CHD: "coronary heart disease",
  CHF: "heart failure",
  CRC: "colorectal cancer",
  CV: "cardiovascular",
  CVD: "cardiovascular disease",
  DM: "diabetes",
  DVT: "deep vein thrombosis",
  HF: "heart failure",
  LV: "left ventricular",
  LVEF: "left ventricular ejection fraction",
  MI: "myocardial infarction",
  RBC: "red blood cell",
  VTE: "venous thromboembolism",
  WBC: "white blood cell",
  Ca: "calcium",
  Cu: "copper",
  Fe: "iron",
  Mg: "magnesium",
  Mn: "manganese",
  Se: "selenium",
  Zn: "zinc",
};

/** A study that has one of these may mean something else. */
const RIVALS: Readonly<Record<string, RegExp>> = {
  AE: /aerobic|extract/i,
  BP: /pemphigoid|bench press|bodily pain/i,
  CHD: /congenital/i,
  CV: /coefficient|variation/i,
  DM: /dry matter|\b(?:cows|feed|silage)\b/i,
  HF: /high[ -]f|\bLF\b|\bHF[ -](?:diet|fed|meal|group)/i,
  MI: /motivational|mitotic/i,
  Ca: /\bCa ?\(?2\+/,
};

export function wellKnownIn(studyText: string): Map<string, string> {
  return new Map(Object.entries(WELL_KNOWN).filter(([short]) => !RIVALS[short]?.test(studyText)));
}
