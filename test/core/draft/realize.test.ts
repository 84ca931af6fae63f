import assert from "node:assert/strict";
import { draft } from "../../../src/core/draft/draft";
import { wordsOf } from "../../../src/core/draft/realize/prototypes";
import { realize } from "../../../src/core/draft/realize/realize";
import type { Wording } from "../../../src/core/draft/realize/wording";
import { loadDraftModels } from "../../../src/models/drafter";
import { FELL, plainDrafter, STAYED, trial } from "./invented";

const WORDING: Wording = {
  statement: {
    studies: "two observational studies",
    result: "decrease",
    isCausal: false,
    pair: { exposure: "tea", outcome: "pain" },
    rider: "",
  },
  citation: "[1, 2]",
};

const written = (template: string) =>
  realize(WORDING, [], 0, {
    realizer: { write: () => Promise.resolve(wordsOf(template)) },
    seed: 0,
  });

describe("the read-back", () => {
  it("keeps other words for the same thing", async () => {
    assert.deepEqual(
      await written(
        "<studies> reported that <exposure> was associated with a decrease in <outcome> <citation>.",
      ),
      {
        text: "Two observational studies reported that tea was associated with a decrease in pain [1, 2].",
        origin: "model",
      },
    );
  });

  const refused = {
    "a cause for an association": "in <studies>, <exposure> reduced <outcome> <citation>.",
    "the other direction":
      "in <studies>, <exposure> was associated with higher <outcome> <citation>.",
    "swapped entities": "in <studies>, <outcome> was associated with lower <exposure> <citation>.",
    "another entity":
      "in <studies>, <exposure> was associated with lower <outcome> and weight <citation>.",
    "another number": "in <studies>, <exposure> was associated with 20 lower <outcome> <citation>.",
    "a negation": "in <studies>, <exposure> never was associated with lower <outcome> <citation>.",
    "an operator that was not chosen":
      "in <studies>, <exposure> was associated with lower <outcome> <citation>, so the evidence is mixed.",
    advice: "in <studies>, <exposure> was associated with lower <outcome> <citation>, so drink it.",
    "no citation": "in <studies>, <exposure> was associated with lower <outcome>.",
  };
  for (const [fault, template] of Object.entries(refused)) {
    it(`falls back on the prototype for ${fault}`, async () => {
      assert.deepEqual(await written(template), {
        text: "In two observational studies, tea was associated with a reduction in pain [1, 2].",
        origin: "refused",
      });
    });
  }
});

describe("the shipped drafting models", () => {
  const studies = [
    trial("a", [FELL]),
    trial("b", [FELL, ["garlic", "increase", "nausea"]]),
    trial("c", [STAYED], { design: "observational" }),
  ];
  const worded = async (wording: number) =>
    draft(
      studies,
      { wording, pinned: ["nausea"] },
      { ...(await plainDrafter()), ...(await loadDraftModels()) },
    );

  it("give the same draft for the same input, and another on rewording", async () => {
    const [first, again, reworded] = [await worded(0), await worded(0), await worded(1)];
    assert.equal(again.markdown, first.markdown);
    assert.notEqual(reworded.markdown, first.markdown);
    assert.deepEqual(
      reworded.bullets.map(({ operator }) => operator),
      ["under-reported", "contradiction"],
    );
  });

  it("mostly write sentences of their own that read back", async () => {
    const origins: string[] = [];
    for (let wording = 0; wording < 6; wording++) {
      origins.push(
        ...(await worded(wording)).bullets.flatMap(({ sentences }) =>
          sentences.map(({ origin }) => origin),
        ),
      );
    }
    assert.ok(
      origins.filter((origin) => origin === "model").length > origins.length / 2,
      origins.join(),
    );
  });
});
