import assert from "node:assert/strict";
import fc from "fast-check";
import { readStudy } from "../../src/core/studies/extract/read-study";
import type { Study } from "../../src/core/studies/study";
import { loadExtractor } from "../../src/models/extractor";
import { loadVocabulary } from "../../src/models/vocabulary";

async function read(text: string, title = "", signal?: AbortSignal): Promise<Study> {
  return readStudy({ id: "1", title, text }, await loadExtractor(), await loadVocabulary(), signal);
}

const rowsOf = ({ findings }: Study): string[] =>
  findings.map(({ exposure, relation, outcome }) =>
    `${exposure.text} ${relation} ${outcome.text}`.toLowerCase(),
  );

describe("the shipped extractor", function () {
  this.timeout(30_000);

  const cases: [string, string[]][] = [
    ["Barley lowered total cholesterol.", ["barley decrease total cholesterol"]],
    ["Liquorice significantly increased blood pressure.", ["liquorice increase blood pressure"]],
    [
      "Zinc had no significant effect on body weight or insulin.",
      ["zinc unclear body weight", "zinc unclear insulin"],
    ],
    ["Yogurt intake was inversely associated with the risk of stroke.", ["yogurt decrease stroke"]],
    [
      "Fasting glucose was higher in the placebo group than in the cinnamon group.",
      ["cinnamon decrease fasting glucose"],
    ],
    ["Walnuts improved endothelial function.", ["walnuts control endothelial function"]],
    ["Milk helps meet daily calcium needs.", ["milk satisfy calcium needs"]],
    ["Lentils are rich in folate and iron.", ["lentils contain folate", "lentils contain iron"]],
    ["Iron deficiency increased the risk of depression.", ["iron deficiency increase depression"]],
    ["Pears may lower blood pressure.", ["pears decrease blood pressure"]],
    ["Pear intake is not a risk factor for gout.", ["pear unclear gout"]],
    ["We found no evidence that kelp improves sleep.", ["kelp unclear sleep"]],
    ["Rye prevented the decrease in bone density.", ["rye increase bone density"]],
    ["Bread increased red blood cell folate.", ["bread increase red blood cell folate"]],
    ["We aimed to test whether barley lowers cholesterol.", []],
    ["The committee met on Tuesday to discuss the budget.", []],
  ];
  for (const [text, rows] of cases)
    it(text, async () => assert.deepEqual(rowsOf(await read(text)), rows));

  it("reads a whole trial", async () => {
    const text = [
      "BACKGROUND: Hibiscus reduces inflammation in animals.",
      "METHODS: In a randomized, double-blind trial, 84 adults with hypertension took capsules or placebo for 12 weeks.",
      "RESULTS: Systolic blood pressure fell in the treatment group (-6.1 vs -0.4 mmHg, p = 0.002). Heart rate did not differ between the groups.",
    ].join("\n");
    const study = await read(text, "Effect of hibiscus on blood pressure");
    assert.deepEqual(rowsOf(study), [
      "hibiscus decrease systolic blood pressure",
      "hibiscus unclear heart rate",
    ]);
    assert.equal(study.findings[0]?.effect, "-6.1 vs -0.4 mmHg, p = 0.002");
    assert.deepEqual(
      [study.design, study.population?.text, study.size, study.duration],
      ["randomized-trial", "adults with hypertension", 84, "12 weeks"],
    );
  });

  it("gives offsets into the text as the writer has it", async () => {
    const noise = fc.string({
      unit: fc.constantFrom("🧄", "é", "\r\n", " ", "(", "5", ".", "<i>", "\u200b"),
      maxLength: 12,
    });
    await fc.assert(
      fc.asyncProperty(noise, noise, async (before, after) => {
        const text = `${before} Barley lowered cholesterol (p = 0.01). ${after}`;
        const spans = (await read(text)).findings.flatMap(({ exposure, outcome, quote }) => [
          exposure,
          outcome,
          quote,
        ]);
        assert.ok(spans.length > 0);
        for (const span of spans) assert.equal(text.slice(span.start, span.end), span.text);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("stops when it is cancelled", () =>
    assert.rejects(read("Barley lowered cholesterol.", "", AbortSignal.abort())));
});
