import assert from "node:assert/strict";
import fc from "fast-check";
import { insertDraft } from "../../../src/core/draft/insert";
import { edited, whole } from "../../../src/core/text/span";
import { awkwardStudies, nestedStudies } from "./arbitrary";
import {
  drafted,
  FELL,
  findings,
  mention,
  plainDrafter,
  ROSE,
  STAYED,
  trial,
  updated,
  type Row,
} from "./invented";

const body = ({ markdown }: { markdown: string }): string => markdown.split(/\s+## References/)[0]!;
const [A, B] = [trial("a", [FELL]), trial("b", [FELL])];
const PAIN: Row = ["garlic", "decrease", "pain"];

describe("an update", () => {
  for (const [how, old] of Object.entries({ "with the old studies": [A, B], "without them": [] })) {
    it(`turns a draft's agreement into a contradiction, ${how}`, async () => {
      const result = await updated((await drafted([A, B])).markdown, ...old, trial("c", [STAYED]));
      assert.equal(
        result.markdown,
        "- Two randomized trials found that garlic lowered systolic blood pressure [1, 2]. However, in a randomized trial, garlic made no clear difference to systolic blood pressure [3], so the evidence is mixed.\n\n" +
          "## References\n\n1. Invented study a. ID: a.\n2. Invented study b. ID: b.\n3. Invented study c. ID: c.\n",
      );
      assert.deepEqual(
        result.bullets.map(({ operator }) => operator),
        ["contradiction"],
      );
    });
  }

  it("keeps a verdict for the outcomes that the new study leaves alone", async () => {
    const { markdown } = await drafted([trial("a", [FELL, PAIN])]);
    assert.equal(
      body(await updated(markdown, B)),
      "- In a randomized trial, garlic reduced systolic blood pressure and pain [1]. For pain, this rests on only one study, so more research is needed [1]. Similarly, in a randomized trial, garlic lowered systolic blood pressure [2]. For systolic blood pressure, these results are consistent [1, 2].",
    );
  });

  it("adds a bullet for a new outcome, and none for another exposure", async () => {
    const { markdown } = await drafted([A, B]);
    const result = await updated(
      markdown,
      trial("c", [PAIN]),
      trial("d", [["tea", "decrease", "pain"]]),
    );
    assert.equal(
      body(result),
      `${body({ markdown })}\n- In a randomized trial, garlic reduced pain [3]. This rests on only one study, so more research is needed [3].`,
    );
  });

  it("takes back a single trial once there is a second", async () => {
    const old = [A, trial("p", [PAIN], { design: "observational" })];
    const result = await updated((await drafted(old)).markdown, ...old, trial("c", [PAIN]));
    assert.match(body(result), /\n- An observational study found that .* \[2\]\. Similarly, /);
  });

  it("reads a person's abbreviation as the studies use it", async () => {
    const outcome = { ...mention("blood pressure"), text: "BP" };
    const rose = trial("c", [["garlic", "increase", "blood pressure", { outcome }]]);
    const { bullets } = await updated("Garlic lowers BP.", rose);
    assert.equal(bullets[0]?.operator, "contradiction");
  });

  it("gives no count of studies for a person's claim", async () => {
    const mice = trial("c", [ROSE], { design: "animal", who: "mice" });
    assert.equal(
      body(await updated("Garlic lowers blood pressure.", mice)),
      "Garlic lowers blood pressure. Separately, in a study in mice, garlic raised systolic blood pressure [1].",
    );
  });

  it("lets a mouse study overturn nothing", async () => {
    const { markdown } = await drafted([A, B]);
    const result = await updated(markdown, trial("c", [ROSE], { design: "animal", who: "mice" }));
    assert.equal(
      body(result),
      `${body({ markdown })} Separately, in a study in mice, garlic raised systolic blood pressure [3].`,
    );
  });

  it("puts news on people before the animal studies", async () => {
    const { markdown } = await drafted([
      A,
      B,
      trial("m", [FELL], { design: "animal", who: "mice" }),
    ]);
    assert.match(
      body(await updated(markdown, trial("c", [STAYED]))),
      /\[1, 2\]\. However, .*\[4\], so the evidence is mixed\. Separately, .* mice .*\[3\]\.$/,
    );
  });

  const NEWS =
    "However, in a randomized trial, garlic raised systolic blood pressure [1]. These results point in opposite directions, so the evidence is conflicting [1].";
  const people: Record<string, [old: string, fused: string]> = {
    "an uncited claim": [
      "\uFEFF# Notes\r\n\r\n**Garlic** lowers  blood pressure. I like it.\r\n",
      `\uFEFF# Notes\r\n\r\n**Garlic** lowers  blood pressure. ${NEWS} I like it.`,
    ],
    "a verdict of its own": [
      "Garlic lowers blood pressure. The evidence is consistent. Cook it gently.",
      `Garlic lowers blood pressure. ${NEWS} Cook it gently.`,
    ],
    "agreement inside its claim": [
      "Studies agree that garlic lowers blood pressure.",
      `Earlier studies found that garlic lowers blood pressure. ${NEWS}`,
    ],
    "no full stop": [
      "* Garlic lowers blood pressure\n* Tea is hot",
      `* Garlic lowers blood pressure. ${NEWS}\n* Tea is hot`,
    ],
  };
  for (const [what, [old, fused]] of Object.entries(people)) {
    it(`changes only what it must in a person's text with ${what}`, async () => {
      const result = await updated(old, trial("c", [ROSE]));
      assert.equal(body(result), fused);
      assert.equal(/[^\r]\n/.test(result.markdown), !old.includes("\r"));
      assert.deepEqual((await updated(result.markdown, trial("c", [ROSE]))).edits, []);
    });
  }

  it("goes on with a person's numbering, and knows a study by its DOI", async () => {
    const old =
      "Garlic lowers blood pressure.[4]\n\nReferences\n\n[4] Lee. On garlic. https://doi.org/10.5555/A\n";
    const { markdown } = await updated(old, { ...A, doi: "10.5555/a" }, B);
    assert.match(
      markdown,
      /pressure\.\[4\] Similarly, .* \[5\]\. These results are consistent \[4, 5\]\.\n[^]*\/A\n\[5\] Invented study b\. ID: b\.\n$/,
    );
  });

  describe("on blood pressure and its diastolic part", () => {
    const old = [
      trial("a", [["garlic", "decrease", "blood pressure"]]),
      trial("b", [["garlic", "decrease", "diastolic blood pressure"]]),
    ];
    for (const [how, given] of Object.entries({
      "with the old studies": old,
      "without them": [],
    })) {
      it(`gives each its own verdict once there is a systolic result, ${how}`, async () => {
        const news = trial("c", [ROSE]);
        const result = await updated((await drafted(old)).markdown, ...given, news);
        assert.match(
          body(result),
          /diastolic blood pressure \[2\]\. However, .* \[3\]\. For .* conflicting \[1, 3\]\. For diastolic blood pressure, this rests on only one study, .* \[2\]\.$/,
        );
        assert.deepEqual(await findings(result.markdown, [...old, news]), []);
      });
    }
  });

  it("leaves no stale verdict as narrower and broader results arrive", () =>
    fc.assert(
      fc.asyncProperty(nestedStudies, async ([first, ...later]) => {
        const studies = [...first!];
        let { markdown } = await drafted(studies, { about: "garlic" });
        for (const news of later) {
          studies.push(...news);
          ({ markdown } = await updated(markdown, ...studies));
          assert.deepEqual(await findings(markdown, studies), []);
          assert.deepEqual((await updated(markdown, ...studies)).edits, []);
        }
      }),
      { seed: 1, numRuns: 40 },
    ));

  it("refuses ranges that cite more studies than any table holds", () =>
    assert.rejects(updated("Garlic helps [1-500].\n\n".repeat(201), A), /100,000 citations/));

  it("refuses an empty summary", () => assert.rejects(updated(" ", A), /empty/));

  it("finds nothing to change in a fresh draft, or in an updated one", () =>
    fc.assert(
      fc.asyncProperty(awkwardStudies, async (studies) => {
        const old = studies.slice(0, Math.ceil(studies.length / 2));
        const { markdown } = await drafted(old);
        const same = await updated(markdown, ...old);
        assert.deepEqual(
          [same.markdown, same.message?.startsWith("Nothing needs to change")],
          [markdown, true],
        );
        const once = await updated(markdown, ...studies);
        assert.deepEqual((await updated(once.markdown, ...studies)).edits, []);
      }),
      { seed: 1, numRuns: 25, endOnFailure: true },
    ));
});

describe("inserting a draft", () => {
  it("numbers it after the document's own references, and stays above them", async () => {
    const text = "Tea is hot [1].\n\n## References\n\n1. A book.\n";
    const { edits } = await insertDraft(text, text.length, [A], {}, await plainDrafter());
    assert.match(
      edited(whole(text), edits).text,
      /^Tea is hot \[1\]\.\n\n- In a .* \[2\]\.\n\n## References\n\n1\. A book\.\n2\. Invented study a\. ID: a\.\n$/,
    );
  });
});
