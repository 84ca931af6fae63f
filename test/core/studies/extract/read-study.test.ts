import assert from "node:assert/strict";
import { readMarked, rowOf } from "./marked";

const rows = async (text: string, title = ""): Promise<string[]> =>
  (await readMarked(text, { title })).findings.map(rowOf);

describe("reading a study from marked sentences", () => {
  it("leaves out the background and the aim, but keeps what a food contains", async () => {
    const text = `BACKGROUND: {Oats|f} lower {cholesterol|-} and contain {beta-glucan|@}.
AIM: To show that {oats|f} lower {body weight|-}.
RESULTS: {Oats|f} raised {satiety|+}.`;
    assert.deepEqual(await rows(text), ["oats contain beta-glucan", "oats increase satiety"]);
  });

  it("reads bare claims as results", async () => {
    const found = await rows(
      "{Garlic|f} lowers {blood pressure|-}. {Salt|n} raises {blood pressure|+}.",
    );
    assert.deepEqual(found, ["garlic decrease blood pressure", "salt increase blood pressure"]);
  });

  it("takes an unnamed exposure from the title, and trusts it less", async () => {
    const title = "Effect of {garlic|f} on lipids";
    const [finding] = (
      await readMarked("RESULTS: {LDL cholesterol|-} fell in the treatment group.", { title })
    ).findings;
    assert.equal(rowOf(finding!), "garlic decrease LDL cholesterol");
    assert.equal(
      title.replace(/\{|\|f\}/g, "").slice(finding!.exposure.start, finding!.exposure.end),
      "garlic",
    );
    assert.equal(finding!.exposure.inTitle, true);
    assert.ok(finding!.confidence < 1);
  });

  it("takes an unnamed exposure from the methods", async () => {
    const text = "METHODS: Adults took {ginger|f} or {placebo|c}.\nRESULTS: {Nausea|-} fell.";
    assert.deepEqual(await rows(text), ["ginger decrease nausea"]);
  });

  it("gives no row where no exposure is named anywhere", async () => {
    assert.deepEqual(await rows("{LDL cholesterol|-} fell in the treatment group."), []);
  });

  it("turns a comparison round to speak of what the study tests", async () => {
    const text = "RESULTS: {Cholesterol|+} was higher with {butter|f} than with {olive oil|fv}.";
    const [finding] = (await readMarked(text, { title: "{Olive oil|f} and lipids" })).findings;
    assert.equal(rowOf(finding!), "olive oil decrease total cholesterol");
    assert.equal(finding!.comparator?.name, "butter");
  });

  it("finds what a lettered group received", async () => {
    const text = `METHODS: Patients took {placebo|c} ({group A|x9}) or {ginger|f} ({group B|x9}).
RESULTS: {Nausea|+} was more common in {group A|x} than in {group B|xv}.`;
    assert.deepEqual(await rows(text), ["ginger decrease nausea"]);
  });

  it("gives no direction for a lettered group that is never explained", async () => {
    assert.deepEqual(
      await rows("RESULTS: {Nausea|+} was more common in {group A|x}.", "{Ginger|f} for nausea"),
      [],
    );
  });

  it("keeps a deficiency apart from its nutrient", async () => {
    const found = await rows("{Vitamin D|n} deficiency raised the risk of {falls|+}.");
    assert.match(found[0]!, /^vitamin D deficiency increase fall/);
  });

  it("keeps a prefix that reverses an exposure", async () => {
    const found = await rows("Surgery off-{pump|n} lowered {stroke|-}.");
    assert.deepEqual(found, ["off-pump decrease stroke"]);
  });

  it("gives each of a list its shared noun", async () => {
    const found = await rows("{Beetroot|f} lowered {systolic|-} and {diastolic blood pressure|-}.");
    assert.deepEqual(
      found.map((row) => row.replace(/.*decrease /, "")),
      ["systolic blood pressure", "diastolic blood pressure"],
    );
  });

  it("lets a printed test overrule the wording", async () => {
    const [finding] = (await readMarked("{Tea|f} lowered {glucose|-} (p = 0.31).")).findings;
    assert.deepEqual([finding!.relation, finding!.trend], ["unclear", "decrease"]);
  });

  it("gives a repeated result once, with the quote that has figures", async () => {
    const { findings } = await readMarked(
      "RESULTS: {Tea|f} lowered {glucose|-} (p = 0.01).\nCONCLUSION: {Tea|f} lowers {glucose|-}.",
    );
    assert.deepEqual(
      findings.map(({ quote }) => quote.text),
      ["Tea lowered glucose (p = 0.01)."],
    );
  });

  it("takes no evidence from a retracted study, a protocol or an empty abstract", async () => {
    const text = "{Tea|f} lowered {glucose|-}.";
    assert.equal((await readMarked(text)).findings.length, 1);
    assert.deepEqual((await readMarked(text, { retracted: true })).findings, []);
    assert.deepEqual(
      (await readMarked(text, { publicationTypes: ["Clinical Trial Protocol"] })).findings,
      [],
    );
    assert.deepEqual((await readMarked("", { title: text })).findings, []);
  });

  it("completes an exposure that stops at a word which needs another", async () => {
    const found = await rows(
      "Home-{based walking|x} lowered {pain|-}. {Milk enriched|f} with sterols lowered {LDL|-}.",
    );
    assert.deepEqual(found, [
      "home-based walking decrease pain",
      "milk enriched with sterols decrease LDL cholesterol",
    ]);
  });

  it("gives no row for an outcome that is only a word of measure", async () => {
    assert.deepEqual(await rows("{Tea|f} lowered the {number|-} and the {total score|-}."), []);
  });

  it("joins a word of measure to what it measures", async () => {
    const found = await rows("{Tea|f} slowed the {progression|-} of {asthma|o}.");
    assert.deepEqual(found, ["tea decrease progression of asthma"]);
  });

  it("keeps too little of a nutrient apart from the nutrient", async () => {
    const found = await rows("Low serum {zinc|n} went with more {pneumonia|+}.");
    assert.deepEqual(found, ["low zinc increase pneumonia"]);
  });

  it("reads a bare word for the treatment as what the study gave", async () => {
    const found = await rows(
      "RESULTS: {Supplementation|x} lowered {pain|-}.",
      "{Ginger|f} for pain",
    );
    assert.deepEqual(found, ["ginger decrease pain"]);
  });

  it("reads improved mortality as less of it", async () => {
    assert.deepEqual(await rows("{Thiamine|n} improved {mortality|!} and {mood|!}."), [
      "thiamine decrease mortality",
      "thiamine control mood",
    ]);
  });

  it("gives no row for groups that were alike at baseline", async () => {
    const text = "At baseline, the {tea|f} group (aged 69 years) did not differ in {memory|=}.";
    assert.deepEqual(await rows(text), []);
  });

  it("gives no row for a check on a result", async () => {
    assert.deepEqual(await rows("Adjustment for {fibre|n} did not alter {LDL|=}."), []);
    assert.deepEqual(await rows("No sex differences were found in {LDL|=} after {tea|f}."), []);
  });

  it("reads worse and better by which way the outcome is good", async () => {
    const found = await rows(
      "{Cola|f} went with worse {pain|-}, worse {memory|-} and better {anxiety|+}.",
    );
    assert.deepEqual(found, [
      "cola increase pain",
      "cola decrease memory",
      "cola decrease anxiety",
    ]);
  });

  describe("a nutrient in the body", () => {
    const cases: [string, string[]][] = [
      ["Serum {zinc|n} was related to less {pneumonia|-}.", ["zinc level"]],
      ["{Zinc|n} supplementation lowered {pneumonia|-}.", ["zinc"]],
      ["Dietary {zinc|n} levels were related to less {pneumonia|-}.", ["zinc"]],
      [
        "{Zinc|n} status predicted {growth|+}. {Zinc|n} predicted {appetite|+}.",
        ["zinc level", "zinc level"],
      ],
      [
        "Plasma {zinc|n} predicted {growth|+}. {Zinc|n} intake predicted {appetite|+}.",
        ["zinc level", "zinc"],
      ],
      ["Serum {25(OH)D|n} predicted {growth|+}.", ["25-hydroxyvitamin D"]],
    ];
    for (const [text, names] of cases)
      it(text, async () =>
        assert.deepEqual(
          (await readMarked(text)).findings.map(({ exposure }) => exposure.name),
          names,
        ),
      );
  });

  describe("a hedged conclusion", () => {
    const results =
      "METHODS: We measured {pain|o} and {sleep|o}.\nRESULTS: {Tea|f} did not change {pain|=}.";
    const concluded = async (outcome: string): Promise<string[]> =>
      (await rows(`${results}\nCONCLUSION: {Tea|f} may reduce {${outcome}|-}.`)).slice(1);
    it("counts as a bare claim", async () =>
      assert.deepEqual(await rows("{Tea|f} may reduce {pain|-}."), ["tea decrease pain"]));
    it("counts for an outcome that was studied", async () =>
      assert.deepEqual(await concluded("sleep"), ["tea decrease sleep"]));
    it("never outweighs a plain result", async () => assert.deepEqual(await concluded("pain"), []));
    it("does not count for an outcome that was not studied", async () =>
      assert.deepEqual(await concluded("stroke"), []));
  });

  it("takes no population that names nobody, and no word for how people were recruited", async () => {
    const population = async (phrase: string): Promise<string | undefined> =>
      (await readMarked(`METHODS: We studied {${phrase}|p}.`)).population?.name;
    assert.equal(await population("aged 65-75 years"), undefined);
    assert.equal(await population("cardiac surgery"), undefined);
    assert.equal(await population("475 heterogeneous older patients"), "older patients");
  });

  describe("printed effects", () => {
    const cases: [string, (string | undefined)[]][] = [
      ["{Nuts|f} lowered {stroke|-} (HR 0.82, 95% CI 0.71-0.94).", ["HR 0.82, 95% CI 0.71-0.94"]],
      [
        "{Tea|f} lowered {glucose|-} (p = 0.01) and {insulin|-} (p = 0.04).",
        ["p = 0.01", "p = 0.04"],
      ],
      [
        "{Tea|f} lowered {glucose|-} by 12% (p = 0.01), but not {insulin|=}.",
        ["by 12% (p = 0.01)", undefined],
      ],
      [
        "{Fruit|f} (RR 0.8; p = 0.01) and {fish|f} (RR 0.7; p = 0.02) lowered {stroke|-}.",
        ["RR 0.8; p = 0.01", "RR 0.7; p = 0.02"],
      ],
      ["{Fish|f} eaters had a 20% lower risk of {stroke|-}.", ["20% lower"]],
      [
        "{Tea|f} changed {glucose|-} -0.3 mmol/L (95% CI -0.5 to -0.1).",
        ["-0.3 mmol/L (95% CI -0.5 to -0.1)"],
      ],
      [
        "{Tea|f} lowered {glucose|-} and {insulin|-} (p = 0.01 and p = 0.04, respectively).",
        [undefined, undefined],
      ],
      ["{Tea|f} (500 mg, n = 20) lowered {glucose|-}.", [undefined]],
    ];
    for (const [text, effects] of cases) {
      it(text, async () =>
        assert.deepEqual(
          (await readMarked(text)).findings.map(({ effect }) => effect),
          effects,
        ),
      );
    }
  });

  describe("who was studied", () => {
    const cases: [string, string | undefined, number | undefined, string | undefined][] = [
      ["METHODS: {Forty-two|s} {obese men|p} drank tea for 12 weeks.", "obese men", 42, "12 weeks"],
      [
        "METHODS: One hundred and {twenty|s} {patients|p} joined an 8-week trial.",
        undefined,
        120,
        "8-week",
      ],
      [
        "METHODS: We followed {12|s} 345 {nurses|p} for a median of 9.5 years.",
        "nurses",
        12345,
        "9.5 years",
      ],
      [
        "BACKGROUND: In 2010, {900|s} {children|p} fell ill for 3 days.\nMETHODS: We gave tea.",
        undefined,
        undefined,
        undefined,
      ],
      [
        "METHODS: {Women aged 50 years|p} took tea after a washout for 2 weeks.",
        "Women aged 50 years",
        undefined,
        undefined,
      ],
    ];
    for (const [text, ...expected] of cases) {
      it(text, async () => {
        const { population, size, duration } = await readMarked(text);
        assert.deepEqual([population?.text, size, duration], expected);
      });
    }
  });
});
