import assert from "node:assert/strict";
import fc from "fast-check";
import { conceptNamer, isAbout, type Vocabulary } from "../../../src/core/studies/concepts";
import { loadVocabulary } from "../../../src/models/vocabulary";
import { maySubstitute } from "../../../training/vocabulary/thesauri";

describe("concepts", () => {
  let vocabulary: Vocabulary;
  const name = (mention: string, study = ""): string => conceptNamer(study, vocabulary)(mention);
  before(async () => (vocabulary = await loadVocabulary()));

  const same: string[][] = [
    [
      "LDL cholesterol",
      "LDL-C",
      "low-density lipoprotein cholesterol",
      "serum LDL‐c levels",
      "Low density lipoprotein (LDL) cholesterol",
    ],
    ["systolic blood pressure", "SBP", "mean systolic BP", "systolic blood pressure (SBP"],
    [
      "type 2 diabetes",
      "Type II diabetes mellitus",
      "T2DM risk",
      "risk of developing type-2 diabetes",
    ],
    ["vitamin C", "ascorbic acid", "vitamin C supplementation", "dietary vitamin C (500 mg)"],
    ["vitamin B12", "vitamin B-12", "Vitamin B₁₂"],
    ["25-hydroxyvitamin D", "serum 25(OH)D concentrations", "25-hydroxyvitamin D [25(OH)D]"],
    ["TNF-alpha", "TNFα", "tumour necrosis factor-α"],
    ["HbA1c", "glycated haemoglobin", "haemoglobin A1c (HbA1c)"],
    ["coffee", "higher coffee consumption", "intake of coffee", "coffee drinking"],
    ["garlic", "Allium sativum", "garlic (Allium sativum)", "GARLIC supplements"],
    ["tumor size", "Tumour sizes"],
    ["fecal calprotectin", "Faecal-calprotectin levels"],
    ["anti-inflammatory activity", "antiinflammatory activities", "anti inflammatory activity"],
    ["low vitamin D", "low serum vitamin D levels"],
    ["low fish intake", "Low fish consumption"],
    ["Alzheimer's disease", "Alzheimer disease"],
    ["heart failure", "HF", "incident CHF", "susceptibility to congestive heart failure"],
    ["blood pressure control", "BP control"],
    ["fasting glucagon", "fasting plasma glucagon"],
    ["iron deficiency", "deficient serum iron levels"],
    ["selenium", "Se", "Se supplementation"],
    ["red blood cell folate", "RBC folate", "erythrocyte folate concentrations"],
    ["ICU admission", "intensive care unit admission", "rate of ICU admissions"],
    ["catalase", "catalase activity", "activity of catalase"],
    ["relapse", "relapse rate", "rates of relapse"],
    ["atorvastatin", "atorvastatin therapy", "use of atorvastatin", "therapy with atorvastatin"],
    ["Mediterranean diet", "adherence to the Mediterranean diet", "Mediterranean diet adherence"],
    ["turmeric", "Curcuma longa L.", "<i>Curcuma longa</i>"],
    ...[
      "energy intake",
      "cardiovascular risk",
      "serum amyloid A",
      "dietary advice",
      "blood loss",
      "disease activity",
      "heart rate",
      "music therapy",
      "mean platelet volume",
      "patients undergoing surgery",
    ].map((kept) => [kept]),
  ];
  for (const spellings of same)
    it(`names ${spellings[0]}`, () => {
      for (const spelling of spellings) assert.equal(name(spelling), spellings[0], spelling);
    });

  const apart: Record<string, string[]> = {
    "low and high": [
      "LDL-C",
      "HDL-C",
      "VLDL-C",
      "non-HDL-C",
      "cholesterol",
      "LDL/HDL ratio",
      "oxidized LDL",
    ],
    "what a bracket specifies": [
      "cholesterol (LDL)",
      "cholesterol (HDL)",
      "diabetes (type 1)",
      "diabetes (type 2)",
    ],
    letters: [..."ACDEK"].flatMap((letter) => [`vitamin ${letter}`, `hepatitis ${letter}`]),
    numbers: [
      "type 1 diabetes",
      "type II diabetes",
      "diabetes",
      "IL-1",
      "IL-10",
      "vitamin B1",
      "vitamin B12",
      "omega-3",
      "omega-6",
    ],
    "Greek letters": ["α-carotene", "β-carotene", "α-tocopherol", "γ-tocopherol"],
    "a thing and its lack": [
      "vitamin D",
      "vitamin D deficiency",
      "low vitamin D",
      "vitamin D insufficiency",
      "iron",
      "iron deficiency",
      "salt",
      "reduced salt intake",
      "salt restriction",
    ],
    opposites: [
      "hypertension",
      "hypotension",
      "saturated fat",
      "unsaturated fat",
      "weight gain",
      "weight loss",
      "systolic BP",
      "diastolic BP",
      "insulin resistance",
      "insulin sensitivity",
      "antioxidants",
      "pro-oxidants",
      "reactive oxygen species",
    ],
    "a kind and its members": [
      "tea",
      "green tea",
      "black tea",
      "cancer",
      "oral cancer",
      "dietary cholesterol",
      "serum cholesterol",
    ],
  };
  for (const [kind, mentions] of Object.entries(apart))
    it(`never merges ${kind}`, () => {
      const names = mentions.map((mention) => name(mention));
      assert.deepEqual([...new Set(names)], names);
    });

  it("takes no sister or narrower concept from a thesaurus", () => {
    assert.ok(maySubstitute("Ascorbic Acid", "Vitamin C"));
    assert.ok(!maySubstitute("Hepatitis B", "Hepatitis C"));
    assert.ok(!maySubstitute("Hypertension", "Hypotension"));
    assert.ok(!maySubstitute("Tea", "Oolong Tea"));
  });

  const defined: [string, string, string][] = [
    ["We gave green tea extract (GTE) daily.", "GTE supplementation", "green tea extract"],
    ["We gave green tea (GT) or GT extract (GTE; n = 20).", "GTE", "green tea extract"],
    ["We gave quince leaf powders (QLPs).", "quince leaf powder (QLP)", "quince leaf powder"],
    ["Serum triglycerides (TG) fell.", "TGs", "triglycerides"],
    ["Thyroglobulin (TG) fell.", "TG", "thyroglobulin"],
    [
      "They joined a cardiac rehabilitation programme (CRP).",
      "CRP",
      "cardiac rehabilitation program",
    ],
    ["We measured vitamin D-binding protein (DBP).", "DBP", "vitamin D-binding protein"],
    ["Low-density lipoprotein (LDL) fell.", "LDL-C", "LDL cholesterol"],
    [
      "We measured systolic (SBP) and diastolic blood pressure (DBP).",
      "SBP",
      "systolic blood pressure",
    ],
    ["Mice ate high-fat chow.", "HF", "HF"],
    ["They had hip fracture (HF) surgery.", "HF", "hip fracture"],
    ["High- and low-density lipoprotein (HDL) rose.", "HDL", "HDL cholesterol"],
  ];
  for (const [study, mention, expected] of defined)
    it(`reads "${mention}" after "${study}"`, () => assert.equal(name(mention, study), expected));

  it("opens no long form with a linking word", () => {
    assert.equal(name("AQ", "They took apricot and quince (AQ)."), "apricot and quince");
    assert.equal(name("OQ", "They took an oil of quince (OQ)."), "oil of quince");
  });

  it("leaves an ambiguous abbreviation that the study does not define", () => {
    for (const short of ["TG", "MS", "AD", "CD", "PA", "ALA", "NO", "AIDS"])
      assert.equal(name(short), short);
  });

  it("gives every concept of the vocabulary its own name", () => {
    const renamed = [...new Set(vocabulary.names.values())].filter((each) => name(each) !== each);
    assert.deepEqual(renamed, []);
  });

  it("names anything", () => {
    const text = fc.string({ unit: fc.constantFrom(..."aLDs (/)[]-+.1αİ😀", " of ", " levels") });
    const property = fc.property(text, text, (study, mention) => {
      assert.equal(name(mention, study) === "", mention.trim() === "");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const topics: [string, string, boolean][] = [
    ["aged garlic extract", "Garlic", true],
    ["allicin", "garlic", true],
    ["25-hydroxyvitamin D", "vitamin D", true],
    ["vitamin C", "ascorbic acid", true],
    ["LDL cholesterol", "LDL-C", true],
    ["LDL cholesterol", "cholesterol", true],
    ["green tea", "teas", true],
    ["black tea", "green tea", false],
    ["steak", "tea", false],
    ["vitamin B12", "vitamin B1", false],
    ["non-HDL cholesterol", "HDL", false],
    ["type 1 diabetes", "type 2 diabetes", false],
    ["garlic", "?", false],
  ];
  for (const [concept, topic, expected] of topics)
    it(`${concept} is ${expected ? "" : "not "}about ${topic}`, () =>
      assert.equal(isAbout(concept, topic, vocabulary), expected));
});
