import assert from "node:assert/strict";
import fc from "fast-check";
import { checkSummary } from "../../../src/core/check/check-summary";
import type { Reader } from "../../../src/core/check/reader";
import { SourceIndex } from "../../../src/core/check/source-index";
import { edited, overlaps, whole } from "../../../src/core/text/span";
import { loadReader } from "../../../src/models/reader";
import { unmark } from "./marks";

const FERRY = [
  "The Orla ferry entered service in 1988.",
  "Captain Ruth Adeyemi has commanded it since 21 June 2011.",
  "It carries 340 passengers on each crossing.",
  "A refit in Gdansk cost $2.6m and took 14 weeks.",
  "Harbour master Ivo Brandt said that fares would not rise.",
];

describe("checkSummary, with the shipped reader", function () {
  this.timeout(120_000);
  let reader: Reader;
  before(async () => (reader = await loadReader()));

  const check = (text: string, source = FERRY.join(" "), signal?: AbortSignal) =>
    checkSummary(
      { text, markup: "markdown" },
      new SourceIndex([{ name: "ferry.txt", text: source }]),
      reader,
      signal,
    );

  /** Each mark is a finding. `fixed` is the summary after each finding's first fix. */
  async function expectCheck({
    summary,
    fixed,
    source,
  }: {
    summary: string;
    fixed?: string;
    source?: string;
  }) {
    const { text, spans } = unmark(summary);
    const result = await check(text, source);
    assert.deepEqual(
      result.findings.map((f, at) => !!spans[at] && overlaps(f, spans[at])),
      spans.map(() => true),
      JSON.stringify(result.findings),
    );
    if (fixed)
      assert.equal(
        edited(
          whole(text),
          result.findings.map((f) => f.fixes[0]),
        ).text,
        fixed,
      );
    return result;
  }

  for (const summary of [
    "The refit cost $2.6 million.",
    "The ferry carries more than 300 passengers.",
    "Adeyemi has been the ferry's captain since June 2011.",
    "Here is a summary:\n\n- The **Orla** ferry began service in 1988 [3].",
  ]) {
    it(`accepts ${JSON.stringify(summary)}`, () => expectCheck({ summary }));
  }

  it("corrects a number, and says where the right one stands", async () => {
    const { findings, risk } = await expectCheck({
      summary: "The ferry carries [[430]] passengers.",
      fixed: "The ferry carries 340 passengers.",
    });
    assert.equal(findings[0].message, 'The source says "340 passengers", not "430".');
    assert.equal(findings[0].kind, "contradicted");
    assert.equal(findings[0].entityType, "CARDINAL");
    assert.equal(findings[0].evidence[0].text, FERRY[2]);
    assert.ok(risk > 0.5);
  });

  it("corrects a name that the source has in another role", () =>
    expectCheck({
      summary: "[[Ruth Adeyemi]] said that fares would not rise.",
      fixed: "Ivo Brandt said that fares would not rise.",
    }));

  it("corrects a unit", () =>
    expectCheck({ summary: "The refit took [[14 months]].", fixed: "The refit took 14 weeks." }));

  it("corrects two errors in one sentence", () =>
    expectCheck({
      summary: "A refit in Gdansk cost [[$6.2m]] and took [[41 weeks]].",
      fixed: "A refit in Gdansk cost $2.6m and took 14 weeks.",
    }));

  it("keeps emoji, line ends and markup around a fix", () =>
    expectCheck({
      summary: "⛴️ News\r\n===\r\n\r\n🌊 The refit took **[[41** weeks]].\r\n",
      fixed: "⛴️ News\r\n===\r\n\r\n🌊 The refit took **14** weeks.\r\n",
    }));

  it("offers only a deletion, never preferred, where the source has no right value", async () => {
    const summary = "Harbour master Ivo Brandt, [[63]], said that fares would not rise.";
    const result = await expectCheck({
      summary,
      fixed: "Harbour master Ivo Brandt said that fares would not rise.",
    });
    assert.equal(result.fixed, unmark(summary).text);
  });

  it("finds an added claim that holds no entity", async () => {
    const { findings } = await expectCheck({
      summary: "The ferry entered service in 1988. [[Its engines were replaced after a fire]].",
    });
    assert.equal(findings[0].kind, "unsupported");
  });

  it("flags a plausible sentence that shares no word with the source", () =>
    expectCheck({
      summary: "The ferry entered service in 1988. [[Nearby traders welcomed the extra visitors]].",
    }));

  it("searches a long source to its end", () => {
    const filler = Array.from(
      { length: 3000 },
      (_, at) => `The committee noted item ${at % 90} without debate.`,
    );
    return expectCheck({
      source: [...filler, "Dredging will cost £840,000."].join(" "),
      summary: "Dredging will cost [[£480,000]].",
      fixed: "Dredging will cost £840,000.",
    });
  });

  const refusals: [string, string | undefined, RegExp][] = [
    [" \n", undefined, /summary is empty/],
    ["It opened.", "  ", /ferry.txt has no text/],
    ["# Notes", undefined, /no sentence to check/],
    ["Die Fähre befördert bei jeder Überfahrt dreihundert Fahrgäste.", undefined, /not in English/],
    ["word ".repeat(100_001), undefined, /limit of 500,000/],
  ];
  for (const [summary, source, cause] of refusals)
    it(`refuses: ${cause.source}`, () => assert.rejects(check(summary, source), cause));

  it("stops when cancelled", () =>
    assert.rejects(check("It sank.", undefined, AbortSignal.abort()), { name: "AbortError" }));

  it("finds a text clean against itself", () =>
    fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(FERRY, { minLength: 1 }),
        fc.constantFrom(" ", "\r\n", "\n\n", "\n- "),
        async (sentences, gap) => {
          assert.deepEqual((await check(sentences.join(gap), sentences.join(gap))).findings, []);
        },
      ),
      { seed: 1, numRuns: 30 },
    ));

  it("gives spans that equal their text, and a fix-all that is idempotent", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...FERRY),
        fc.integer({ min: 13, max: 2100 }),
        fc.constantFrom("", "🌊 ", "\uFEFF", "> "),
        async (sentence, number, lead) => {
          const text = lead + sentence.replace(/\d+/, String(number));
          const { findings, fixed } = await check(text);
          for (const finding of findings) {
            assert.equal(finding.text, text.slice(finding.start, finding.end));
            for (const passage of finding.evidence)
              assert.equal(passage.text, FERRY.join(" ").slice(passage.start, passage.end));
          }
          assert.equal((await check(fixed)).fixed, fixed);
        },
      ),
      { seed: 1, numRuns: 15 },
    ));
});
