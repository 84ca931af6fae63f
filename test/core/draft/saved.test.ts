import assert from "node:assert/strict";
import fc from "fast-check";
import type { Study } from "../../../src/core/studies/study";
import { loadDraftModels } from "../../../src/models/drafter";
import { draft } from "../../../src/core/draft/draft";
import { awkwardStudies } from "./arbitrary";
import { drafted, FELL, findings, plainDrafter, ROSE, trial, updated, type Row } from "./invented";

const PAIN: Row = ["garlic", "decrease", "pain"];

/** Wraps each line, with list items hanging or not. No line is made to open like a list item. */
function wrapped(text: string, width: number, indent: string): string {
  return text.replace(/^[^#\n].*/gm, (line) => {
    const [mark, first, ...words] = line.split(" ");
    const lines = [`${mark} ${first}`];
    for (const word of words) {
      const fits = lines.at(-1)!.length + word.length < width || /^\d{1,3}[.)]$/.test(word);
      lines.push(fits ? `${lines.pop()} ${word}` : indent + word);
    }
    return lines.join("\n");
  });
}

const inReferences = (change: (entries: string[]) => string[]) => (text: string) =>
  text.replace(/(?<=## References\n\n)[^]*(?=\n$)/, (list) => change(list.split("\n")).join("\n"));

const SAVED: Record<string, (text: string) => string> = {
  "CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "narrow lines": (text) => wrapped(text, 12, "   "),
  "wrapped lines that do not hang": (text) => wrapped(text, 24, ""),
  "wrapped CRLF lines": (text) => wrapped(text, 72, "   ").replaceAll("\n", "\r\n"),
  "star bullets": (text) => text.replace(/^- /gm, "* "),
  "indented bullets": (text) => text.replace(/^- /gm, "  - "),
  "no final newline": (text) => text.trimEnd(),
  "spaces at the ends of lines": (text) => text.replaceAll("\n", "  \n"),
  "reordered references": inReferences((entries) => entries.toReversed()),
  "references that Markdown counts": inReferences((all) => all.map((e) => e.replace(/\d+/, "1"))),
  "references as bullets": inReferences((all) => all.map((e) => e.replace(/(\d+)\./, "* [$1]"))),
};

const published = (study: Study, at: number): Study => ({
  ...study,
  journal: "Invented Journal of Nutrition",
  year: 2000 + at,
  ...[{}, { doi: `10.5555/x_${at}` }, { pmid: `${90000 + at}` }][at % 3],
});
const words = (text: string): string => text.replace(/\s+/g, " ");

describe("a draft as people save it", () => {
  const cases: { old: string; studies: Study[] }[] = [];
  before(async () => {
    const drafter = { ...(await plainDrafter()), realizer: (await loadDraftModels()).realizer };
    const tables = fc.sample(awkwardStudies, { seed: 5, numRuns: 4 });
    const mixed = [
      [FELL],
      [ROSE],
      [PAIN],
      [FELL, PAIN],
      [["garlic", "increase", "sleep"]],
    ] as const;
    for (const table of [mixed.map((rows, at) => trial(`s${at}`, rows)), ...tables]) {
      const studies = table.map(published);
      const half = studies.slice(0, Math.ceil(studies.length / 2));
      cases.push({ old: (await draft(half, {}, drafter)).markdown, studies });
    }
  });

  for (const [how, save] of Object.entries(SAVED)) {
    it(`is checked and updated alike with ${how}`, async () => {
      for (const { old, studies } of cases) {
        const outcome = async (text: string) => {
          const { markdown, edits } = await updated(text, ...studies);
          assert.equal(/(?<!\r)\n/.test(markdown), !text.includes("\r"));
          assert.deepEqual((await updated(markdown, ...studies)).edits, []);
          const unmarked = (added: string) =>
            words(added.replace(/\n *(?:\* \[\d+\]|\d+\.|[-*]) /g, "\n"));
          return {
            findings: (await findings(text, studies)).map((one) => [words(one.text), one.message]),
            edits: edits.map((edit) => [
              words(text.slice(edit.start, edit.end)),
              unmarked(edit.text),
            ]),
          };
        };
        assert.deepEqual(await outcome(save(old)), await outcome(old));
      }
    });
  }

  it("keeps references whose numbers have five digits", async () => {
    const studies = [trial("a", [FELL])];
    const { markdown } = await drafted(studies);
    assert.deepEqual(await findings(markdown.replace(/(?<=\[|^)1\b/gm, "12000"), studies), []);
  });

  it("gets a bullet like its own", async () => {
    const old = `\uFEFF${(await drafted([trial("a", [FELL])])).markdown.replace("-", " *")}`;
    assert.match((await updated(old, trial("b", [PAIN]))).markdown, /\]\.\n \* In .* pain \[2\]/);
  });
});

describe("a person's summary as it is saved", () => {
  const TITLE = "Why garlic lowers blood pressure in so many of us";
  const cases: Record<string, [old: string, fused: RegExp]> = {
    "a heading right above the text": [
      `\uFEFF# ${TITLE}\nGarlic lowers blood pressure.`,
      /of us\nGarlic lowers blood pressure\. However, /,
    ],
    "an underlined heading": [
      `${TITLE}\n===\n\nGarlic lowers blood pressure.`,
      /of us\n===\n\nGarlic lowers blood pressure\. However, /,
    ],
    "wrapped words of agreement": [
      "Studies agree\r\nthat garlic lowers blood\r\npressure.",
      /^Earlier studies found that garlic lowers blood\r\npressure\. However, /,
    ],
    "a citation that opens a line": [
      "Garlic lowers blood pressure\n[1] in most people.\n\n[1] A book.",
      /in most people\. However, .* \[1, 2\]\.\n\n\[1\] A book\.\n\[2\] Invented/,
    ],
    "a citation that is wrapped after the full stop": [
      "Garlic lowers blood pressure.\n[1]\n\n## References\n\n1. A book.",
      /pressure\.\n\[1\] However, .* \[1, 2\]\.\n/,
    ],
    "spaces after its last word": [
      "Garlic lowers blood pressure.  ",
      /conflicting \[1\]\. {2}\n\n.* pain \[2\].*\n\n## References\n/,
    ],
  };
  for (const [how, [old, fused]] of Object.entries(cases)) {
    it(`is updated with ${how}`, async () => {
      const more = how.startsWith("spaces") ? [trial("d", [PAIN])] : [];
      assert.match((await updated(old, trial("c", [ROSE]), ...more)).markdown, fused);
    });
  }
});
