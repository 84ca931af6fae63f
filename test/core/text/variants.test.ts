import assert from "node:assert/strict";
import { findClaims } from "../../../src/core/text/claims";
import { indexNames } from "../../../src/core/text/names";
import { findQuotations } from "../../../src/core/text/quotations";
import { splitSentences } from "../../../src/core/text/sentences";
import type { Span } from "../../../src/core/text/span";
import { findValues } from "../../../src/core/text/values/find-values";
import { splitWords } from "../../../src/core/text/words";

const PROSE = `É. Dupont told the Société Générale Board in May that the twenty-one ferries from Türkiye cost \
more than 3,000 euros a day (García et al., 2020). The U.K. crews called it "the best of times" at 5 pm on \
2019-03-14, after a 12-week trial of COVID-19 tests by Dr. Amin. They took vitamin D. It wasn't needed.`;
const MARKDOWN = `---\nyear: 2031\n---\n\n# Ferries\n\nHere is a summary: ${PROSE}\n\n| Item | Cost |\n|---|---|\n| deck | $2m |\n`;

const wrapped = (width: number) => (text: string) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), (line, kept: string) =>
    line === kept ? line : `${kept}\n`,
  );

const VARIANTS: Record<string, (text: string) => string> = {
  "CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "carriage returns": (text) => text.replaceAll("\n", "\r"),
  "more empty lines": (text) => text.replaceAll("\n\n", "\n \n\n").replace(/^---\n/, "$&\n"),
  "spaces at the ends of lines": (text) => text.replaceAll("\n", " \n"),
  ...Object.fromEntries([50, 72, 80, 100].map((width) => [`lines of ${width}`, wrapped(width)])),
  "no-break spaces": (text) => text.replace(/(?<=[\p{L}\d,.]) /gu, "\u00A0"),
  "double spaces": (text) => text.replaceAll(" ", "  "),
  "hyphens that do not break": (text) => text.replace(/\b-\b/g, "\u2011"),
  "soft hyphens": (text) => text.replace("ferries", "fer\u00ADries"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "curly quotation marks": (text) => text.replace(/"(.*)"/, "“$1”").replaceAll("'", "’"),
};

/** All that the checker takes from a text before the model reads it. */
function reading(text: string, sentences: Span[]) {
  const keys = (span: Span) =>
    splitWords(span)
      .map(({ key }) => key)
      .join(" ");
  return {
    sentences: sentences.map(keys),
    quotations: [...findQuotations(sentences, text).values()].flat().map(keys),
    names: [...indexNames(sentences).keys()],
    values: sentences
      .flatMap((sentence) => findValues(sentence, splitWords(sentence)))
      .map((value) => [
        value.kind,
        keys(value),
        value.kind === "quantity" && [value.amount, value.unit, value.bound?.side],
      ]),
  };
}

describe("text as people save it", () => {
  const summary = (text: string) => reading(text, findClaims(text, "markdown"));
  const source = (text: string) => reading(text, splitSentences(text));
  for (const [name, vary] of Object.entries(VARIANTS)) {
    it(`reads a summary with ${name}`, () =>
      assert.deepEqual(summary(vary(MARKDOWN)), summary(MARKDOWN)));
    it(`reads a source with ${name}`, () => assert.deepEqual(source(vary(PROSE)), source(PROSE)));
  }
});
