import assert from "node:assert/strict";
import fc from "fast-check";
import { indexNames, variantsIn } from "../../../src/core/text/names";
import { whole } from "../../../src/core/text/span";
import { fits } from "../../../src/core/text/values/compare";
import { findValues } from "../../../src/core/text/values/find-values";
import { splitWords } from "../../../src/core/text/words";

const values = (text: string) => findValues(whole(text), splitWords(whole(text)));
const agrees = (claimed: string, stated: string) => {
  const [first, ...rest] = values(claimed);
  assert.ok(first && values(stated).length, "both hold a value");
  const readings = [first, ...rest.filter(({ start }) => start === first.start)];
  return readings.some((a) => values(stated).some((b) => fits(a, b)));
};

describe("values", () => {
  const same = [
    ["$3.5 million", "$3.5m"],
    ["$3,500,000", "3.5 million dollars"],
    ["USD 2bn", "US$2 billion"],
    ["£40k", "£40,000"],
    ["€10.50", "€10,50"],
    ["1,234,567", "1.234.567"],
    ["21", "Twenty-one"],
    ["305", "three hundred and five"],
    ["two million", "2m people"],
    ["24", "two dozen"],
    ["6.2 per cent", "6.2%"],
    ["half of them", "50%"],
    ["two-thirds", "66%"],
    ["about 1,200", "1,187"],
    ["more than 1,000", "1,187"],
    ["under 50 kg", "48 kg"],
    ["$3.5 million", "$3,512,000"],
    ["30 grams", "30 g"],
    ["1.5 kg", "1,500 g"],
    ["16 km", "10 miles"],
    ["a year", "12 months"],
    ["a 12-week trial", "12 weeks"],
    ["aged 26", "the 26-year-old"],
    ["third", "3rd"],
    ["48 million euros", "from 48 to 67 million euros"],
    ["March 14, 2019", "14th March 2019"],
    ["March 2019", "2019-03-14"],
    ["14 March 2019", "14/03/2019"],
    ["Sept. 3", "3 September"],
    ["2019", "the 2018-19 season"],
    ["10,000", "10 000 people"],
    ["1,187", "1\u202F187"],
    ["5pm", "17:00"],
    ["lost 1-3", "won 3-1"],
  ];
  const different = [
    ["$3.5bn", "$3.5m"],
    ["£3.5m", "$3.5m"],
    ["30 mg", "30 g"],
    ["12 months", "12 weeks"],
    ["1,817", "1,187"],
    ["more than 2,000", "1,187"],
    ["fewer than 1,000", "1,187"],
    ["about 2,000", "1,187"],
    ["6.3%", "6.2%"],
    ["62%", "6.2%"],
    ["15 March 2019", "14 March 2019"],
    ["14 March 2019", "March 2019"],
    ["in May", "in March"],
    ["third", "3 people"],
    ["5am", "17:00"],
    ["4-1", "3-1"],
    ["2016", "2019"],
    ["$2 million", "$2.4 million"],
  ];
  for (const [claimed, stated] of same)
    it(`${claimed} fits ${stated}`, () => assert.ok(agrees(claimed, stated)));
  for (const [claimed, stated] of different)
    it(`${claimed} does not fit ${stated}`, () => assert.ok(!agrees(claimed, stated)));

  it("finds none in names and verbs", () =>
    assert.deepEqual(values("COVID-19 and B12 and may march on, one says"), []));

  it("reads any amount the same with and without separators, and not as its neighbour", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e8 }),
        (n) =>
          agrees(`$${n.toLocaleString("en")}`, `${n} dollars`) && !agrees(`$${n}`, `$${n + 1}`),
      ),
      { seed: 1 },
    );
  });
});

describe("name variants", () => {
  const variants = (claim: string, source: string) =>
    variantsIn(whole(claim), indexNames([whole(source)])).map((v) => v.name.text);
  const cases: [string, string, string[]][] = [
    ["the CDC", "The US Centers for Disease Control said", ["CDC"]],
    ["the World Trade Organization", "the WTO said", ["World Trade Organization"]],
    ["in the U.S.", "in the United States", ["U.S."]],
    ["a Dutch firm", "in the Netherlands", ["Dutch"]],
    ["an Italian firm", "in Italy", ["Italian"]],
    ["in China", "a Chinese firm", ["China"]],
    ["in Austria", "an Australian firm", []],
    ["the World Tennis Office", "the World Trade Organization (WTO)", []],
  ];
  for (const [claim, source, expected] of cases)
    it(`${claim} / ${source}`, () => assert.deepEqual(variants(claim, source), expected));
});
