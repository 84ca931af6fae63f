import assert from "node:assert/strict";
import fc from "fast-check";
import { mergeDuplicates, withUniqueIds } from "../../../src/core/studies/duplicates";
import type { StudyRecord } from "../../../src/core/studies/study";

const title = "Quince tea and blood pressure";
const records = (...parts: Partial<StudyRecord>[]): StudyRecord[] =>
  parts.map((part, index) => ({ id: "abc".charAt(index), title: "", text: "", ...part }));

describe("duplicates", () => {
  const cases: [string, Partial<StudyRecord>[], string][] = [
    ["one DOI in either case", [{ doi: "10.5555/A" }, { doi: "10.5555/a" }], "a"],
    [
      "one DOI and a translated title",
      [
        { doi: "10.1/a", title },
        { doi: "10.1/a", title: "Quittentee" },
      ],
      "a",
    ],
    [
      "one DOI with other titles and authors",
      [
        { doi: "10.1/a", title, authors: ["Okafor, A"] },
        { doi: "10.1/a", title: "Medlar jam", authors: ["Lind, B"] },
      ],
      "ab",
    ],
    ["one PMID", [{ pmid: "1" }, { pmid: "1" }], "a"],
    ["one title, however printed", [{ title }, { title: "[QUINCE-TEA and blood pressure]." }], "a"],
    [
      "a record that links two others",
      [{ doi: "10.1/a" }, { pmid: "1" }, { doi: "10.1/a", pmid: "1" }],
      "a",
    ],
    [
      "one title and two DOIs",
      [{ title, doi: "10.1/a" }, { title }, { title, doi: "10.1/b" }],
      "ac",
    ],
    [
      "one DOI and two PMIDs",
      [
        { doi: "10.1/a", pmid: "1" },
        { doi: "10.1/a", pmid: "2" },
      ],
      "ab",
    ],
    [
      "one title, years apart",
      [
        { title, year: 2001 },
        { title, year: 2011 },
      ],
      "ab",
    ],
    ["a title that names no study", [{ title: "Editorial" }, { title: "Editorial" }], "ab"],
    ["rows with no title", [{ text: "Tea helped." }, { text: "Tea helped." }], "ab"],
    ["the same row twice", [{ text: "Tea helped." }, { id: "a", text: "Tea helped." }], "a"],
    ["two rows with one id", [{ text: "Tea helped." }, { id: "a", text: "Jam helped." }], "aa#2"],
  ];
  for (const [name, parts, ids] of cases)
    it(`${name} leaves ${ids}`, () =>
      assert.equal(
        mergeDuplicates(records(...parts))
          .map(({ id }) => id)
          .join(""),
        ids,
      ));

  it("keeps the fuller fields and a retraction", () => {
    const first = { title, text: "Tea…", pmid: "1", authors: ["Okafor, A"], retracted: false };
    const second = {
      title: `RETRACTED: ${title}`,
      text: "Tea helped.",
      year: 2020,
      retracted: true,
    };
    assert.deepEqual(mergeDuplicates(records(first, second)), [{ id: "a", ...first, ...second }]);
  });

  it("never gives a repeated id one that another record has", () => {
    const ids = withUniqueIds(records({}, { id: "a" }, { id: "a#2" })).map(({ id }) => id);
    assert.deepEqual(ids, ["a", "a#3", "a#2"]);
  });

  it("loses no DOI or PMID, leaves unique ids, and has nothing left to merge", () => {
    const record = fc.record({
      id: fc.constantFrom("a", "b"),
      title: fc.constantFrom("", title, "Medlar jam and sleep"),
      text: fc.constantFrom("", "Tea helped."),
      doi: fc.constantFrom(undefined, "10.1/a", "10.1/b"),
      pmid: fc.constantFrom(undefined, "1", "2"),
    });
    const property = fc.property(fc.array(record), (all) => {
      const merged = mergeDuplicates(all);
      for (const key of ["doi", "pmid"] as const) {
        const values = (list: StudyRecord[]) => new Set(list.flatMap((each) => each[key] ?? []));
        assert.deepEqual(values(merged), values(all));
      }
      assert.equal(new Set(merged.map(({ id }) => id)).size, merged.length);
      assert.equal(mergeDuplicates(merged).length, merged.length);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
