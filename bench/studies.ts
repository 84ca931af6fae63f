/** Scores size, population and design. Usage: npm run bench:studies -- DATA_FOLDER */
import { designOf } from "../src/core/studies/extract/design";
import { readStudy } from "../src/core/studies/extract/read-study";
import type { Design } from "../src/core/studies/study";
import { overlaps, whole, type Span } from "../src/core/text/span";
import { readNumeral } from "../src/core/text/values/numerals";
import { isContent, splitWords } from "../src/core/text/words";
import { loadExtractor } from "../src/models/extractor";
import { loadVocabulary } from "../src/models/vocabulary";
import { healthRows, isHeldOut, type Row } from "../training/extractor/rows";

/** Whether the product gave a value, and whether that was right. */
type Answer = "blank" | "right" | "wrong";

const DFI_DESIGNS: Readonly<Record<string, Design>> = {
  RCTs: "randomized-trial",
  "Observational in human": "observational",
};

async function main(data: string | undefined): Promise<void> {
  if (!data) throw new Error("Give the folder of the public data.");
  await participants(healthRows(data, "pico_corpus").filter(isHeldOut));
  await designs(healthRows(data, "dfi"));
}

/** Each is scored on the abstracts where people marked one. */
async function participants(rows: readonly Row[]): Promise<void> {
  const [extractor, vocabulary] = await Promise.all([loadExtractor(), loadVocabulary()]);
  const sizes: Answer[] = [];
  const populations: Answer[] = [];
  for (const { id, text, entities } of rows) {
    const { size, population } = await readStudy({ id, title: "", text }, extractor, vocabulary);
    const totals = entities.filter(({ type }) => type === "total-participants");
    const eligible = entities.filter(({ type }) => type === "eligibility");
    if (totals.length) sizes.push(judge(size, (n) => totals.some((one) => valueOf(one) === n)));
    if (eligible.length) {
      populations.push(judge(population, (who) => eligible.some((one) => isSame(one, who))));
    }
  }
  report("pico_corpus size", sizes);
  report("pico_corpus population", populations);
}

async function designs(rows: readonly Row[]): Promise<void> {
  const extractor = await loadExtractor();
  const read = rows.map(({ id, text, label = "" }) => ({
    label,
    design: designOf({ id, title: "", text }, extractor.designs),
  }));
  const show = (labels: RegExp, wanted: readonly Design[]): void => {
    const group = read.filter(({ label }) => labels.test(label));
    const share = percent(
      group.filter(({ design }) => wanted.includes(design)),
      group,
    );
    console.log(`dfi ${labels.source} (${group.length}) read as ${wanted.join(" or ")}: ${share}`);
  };
  for (const label of Object.keys(DFI_DESIGNS)) {
    for (const design of Object.values(DFI_DESIGNS)) show(new RegExp(label), [design]);
  }
  show(/animal|in-vitro/, ["animal", "in-vitro"]);
  show(/animal|in-vitro/, ["randomized-trial", "observational", "other-human"]);
}

function judge<T>(value: T | undefined, isRight: (value: T) => boolean): Answer {
  if (value === undefined) return "blank";
  return isRight(value) ? "right" : "wrong";
}

function valueOf({ text }: Span): number | undefined {
  const words = splitWords(whole(text.replace(/(?<=\d) (?=\d)/g, "")));
  return readNumeral(
    words.map((word) => word.text.toLowerCase()),
    0,
  )?.amount;
}

/** The same place in the text, or another mention that shares half of the shorter one's words. */
function isSame(a: Span, b: Span): boolean {
  const stems = (span: Span): string[] =>
    splitWords(span)
      .filter(isContent)
      .map(({ stem }) => stem);
  const shared = stems(a).filter((stem) => stems(b).includes(stem)).length;
  return overlaps(a, b) || (shared > 1 && 2 * shared >= Math.min(stems(a).length, stems(b).length));
}

function report(name: string, answers: readonly Answer[]): void {
  const given = answers.filter((answer) => answer !== "blank");
  const right = given.filter((answer) => answer === "right");
  console.log(
    `${name} (${answers.length}): given ${percent(given, answers)}, right when given ${percent(right, given)}`,
  );
}

function percent(part: readonly unknown[], all: readonly unknown[]): string {
  return `${((100 * part.length) / all.length).toFixed(1)}%`;
}

void main(process.argv[2]);
