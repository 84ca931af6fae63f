import assert from "node:assert/strict";
import fc from "fast-check";
import { draft } from "../../../src/core/draft/draft";
import { update } from "../../../src/core/draft/update/update";
import { loadDraftModels } from "../../../src/models/drafter";
import { loadReader } from "../../../src/models/reader";
import { awkwardStudies } from "./arbitrary";
import { drafted, FELL, findings, never, plainDrafter, STAYED, trial } from "./invented";

const messages = async (...args: Parameters<typeof findings>) =>
  (await findings(...args)).map(({ message }) => message);

describe("checking a draft", () => {
  const [a, b] = [trial("a", [FELL]), trial("b", [FELL])];
  let markdown: string;
  before(async () => ({ markdown } = await drafted([a, b])));

  it("finds nothing in an untouched or updated draft, with no need of the reader", async () => {
    const drafter = { ...(await plainDrafter()), extractor: never };
    await fc.assert(
      fc.asyncProperty(
        awkwardStudies,
        fc.nat(5),
        fc.constantFrom(...(["numbered", "pandoc"] as const)),
        async (studies, wording, citations) => {
          const request = { about: "garlic", wording, citations };
          const fresh = await draft(studies, request, drafter);
          assert.deepEqual(await findings(fresh.markdown, studies), []);
          const old = await draft(
            studies.slice(0, Math.ceil(studies.length / 2)),
            request,
            drafter,
          );
          assert.deepEqual(
            await findings(
              (await update(old.markdown, studies, request, drafter)).markdown,
              studies,
            ),
            [],
          );
        },
      ),
      { seed: 2, numRuns: 25, endOnFailure: true },
    );
  });

  it("finds nothing in the shipped model's wording", async () => {
    const drafter = { ...(await plainDrafter()), ...(await loadDraftModels()) };
    for (const studies of fc.sample(awkwardStudies, { seed: 3, numRuns: 6 })) {
      assert.deepEqual(await findings((await draft(studies, {}, drafter)).markdown, studies), []);
    }
  });

  it("accepts the writer's own operator, and wrapped lines", async () => {
    const operators = [
      {
        name: "ours",
        when: {},
        prototype: "Our panel has looked at {exposure}. It has no view yet.",
      },
    ];
    const own = await drafted([a, b], {}, { operators });
    assert.deepEqual(
      await findings(own.markdown.replace(" lowered ", "\r\n  lowered "), [a, b], never, {
        operators,
      }),
      [],
    );
  });

  it("checks a count against the citations, and offers the right one", async () => {
    const [finding, ...others] = await findings(markdown.replace("Two", "Three"), [a, b]);
    assert.deepEqual(
      [finding!.text, finding!.message, finding!.fixes[0]!.text, others],
      ["Three", "The sentence cites two randomized trials, not three.", "Two", []],
    );
  });

  it("finds a reversed result, and quotes the study", async () => {
    const [finding] = await findings(markdown.replace("lowered", "raised"), [a, b]);
    assert.equal(
      finding!.message,
      "The table says otherwise. In a randomized trial, garlic lowered systolic blood pressure [1].",
    );
    assert.deepEqual(finding!.evidence, [{ ...a.findings[0]!.quote, source: "a" }]);
  });

  it("finds a cause where there is only an association", async () => {
    assert.deepEqual(await messages(markdown, [a, { ...b, design: "observational" }]), [
      "[2] did not test this in a randomized trial, so it shows an association, and not a cause.",
    ]);
  });

  it("finds a verdict that a new study overturns", async () => {
    assert.match(
      (await messages(markdown, [a, b, trial("c", [STAYED])])).join(),
      /^The table says otherwise.*the evidence is mixed\.$/,
    );
  });

  it("finds that a single trial is no longer the only one", async () => {
    const text = markdown
      .replace(/Two .* that/, "In a single randomized trial,")
      .replace("1, 2", "1");
    assert.deepEqual(await messages(text, [a]), []);
    assert.match((await messages(text, [a, b])).join(), /these results are consistent/);
  });

  it("follows a verdict that the writer reworded, and words that are set in bold", async () => {
    const reworded = (text: string) =>
      messages(
        markdown
          .replace("agreed", "found")
          .replace("].", `]. ${text} [1, 2].`)
          .replace("garlic", "**garlic**"),
        [a, b],
      );
    assert.deepEqual(await reworded("Both trials agree nicely"), []);
    assert.match(
      (await reworded("Sadly the evidence is rather mixed")).join(),
      /these results are consistent/,
    );
  });

  it("counts only the studies with the result that is stated", async () => {
    const text = `Three trials showed how garlic lowers blood pressure.`;
    const found = await messages(text, [a, b, trial("c", [STAYED])], loadReader);
    assert.equal(found[0], "The table has two trials with this result, not three.");
  });

  it("says when a cited study is gone or retracted", async () => {
    assert.match((await messages(markdown, [a]))[0]!, /^\[2\] is not among/);
    assert.equal(
      (await messages(markdown, [a, { ...b, retracted: true }]))[0],
      "[2] was retracted.",
    );
  });

  describe("with the writer's own sentences", () => {
    const studies = [
      { ...a, text: "The trial enrolled 88 adults in Lyon. It lasted 12 weeks." },
      { ...b, text: "The trial enrolled 120 women in Porto. It lasted 30 weeks." },
    ];
    const flagged = async (sentence: string) =>
      (await findings(`${sentence}\n\n${markdown}`, studies, loadReader))
        .map(({ text }) => text)
        .join(" ");

    it("reads one against the study that it cites, and no other", async () => {
      assert.equal(await flagged("The trial enrolled 120 women in Porto [2]."), "");
      assert.match(await flagged("The trial enrolled 120 adults in Lyon [1]."), /120/);
    });

    it("checks an uncited count against the table", async () => {
      assert.match(await flagged("Five trials tested garlic."), /^Five/);
      assert.doesNotMatch(await flagged("Two trials tested garlic."), /Two/);
    });
  });
});
