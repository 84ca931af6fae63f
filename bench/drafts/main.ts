/** Measures drafts on the held-out topics. Usage: npm run bench:drafts -- DATA_FOLDER */
import { issueKey, issuesOf, type Issue } from "../../src/core/draft/aggregate/issues";
import { studiesOf } from "../../src/core/draft/aggregate/reports";
import { checkDraft } from "../../src/core/draft/check/check-draft";
import { Evidence } from "../../src/core/draft/check/evidence";
import { draft, type Draft, type Drafter } from "../../src/core/draft/draft";
import { PEOPLE } from "../../src/core/draft/lexicon";
import { operatorOf } from "../../src/core/draft/realize/operator-of";
import { onTopic, topicsOf } from "../../src/core/draft/select/topics";
import { worthStating } from "../../src/core/draft/select/worth-stating";
import { DEFAULT_SETTINGS } from "../../src/core/draft/settings";
import { update } from "../../src/core/draft/update/update";
import type { Relation, Study } from "../../src/core/studies/study";
import { loadDraftModels } from "../../src/models/drafter";
import { importExtractor } from "../../src/models/read-studies";
import { topicsIn, type Topic } from "../../training/selector/topics";
import { rougeL } from "../rouge";
import { inInput, inOutput, statedIn } from "./measures";

const samples = new Map<string, number[]>();
const note = (measure: string, ...values: (number | boolean)[]): void => {
  samples.set(measure, [...(samples.get(measure) ?? []), ...values.map(Number)]);
};

async function main(data: string | undefined): Promise<void> {
  if (!data) throw new Error("Give the folder of the public data.");
  const topics = await topicsIn(data, "held-out");
  const drafter = { ...(await loadDraftModels()), settings: DEFAULT_SETTINGS };
  for (const topic of topics) {
    const { name: about, studies } = topic;
    const several = await draft(studies, { about }, drafter);
    await measureText("several issues", several, studies, drafter);
    await measureContent("several issues", several.markdown, topic, drafter);
    const single = await draft(
      studies,
      { about },
      { ...drafter, settings: { ...DEFAULT_SETTINGS, bullets: 1 } },
    );
    await measureContent("one bullet", single.markdown, topic, drafter);

    const outcomes = topicsOf(onTopic(issuesOf(studies), about, drafter.vocabulary), "outcome");
    for (const { name: outcome } of outcomes.slice(0, 5)) {
      const one = await draft(studies, { about, outcome }, drafter);
      await measureText("one issue", one, studies, drafter);
      await contradict(
        "a draft",
        one.markdown,
        one.bullets[0]?.sentences[0]?.rows[0],
        studies,
        drafter,
      );
    }
    for (const { text, relations } of topic.references)
      await contradict("an author's conclusion", text, relations[0], [], drafter);

    const old = await draft(studies.slice(0, Math.ceil(studies.length / 2)), { about }, drafter);
    const fused = old.markdown
      ? await update(old.markdown, studies, { about }, { ...drafter, extractor: importExtractor })
      : several;
    await measureContent("after fusion", fused.markdown, topic, drafter);
  }
  console.log(
    `${topics.length} topics, ${topics.filter(({ hasReview }) => hasReview).length} with a review, ${topics.flatMap(({ studies }) => studies).length} studies`,
  );
  for (const [measure, values] of [...samples].sort(([a], [b]) => a.localeCompare(b))) {
    console.log(
      `${measure}: ${(values.reduce((a, b) => a + b, 0) / values.length).toFixed(3)} (n = ${values.length})`,
    );
  }
}

async function measureText(
  setting: string,
  { bullets, markdown }: Draft,
  studies: readonly Study[],
  { vocabulary, settings }: Drafter,
): Promise<void> {
  if (!markdown) return;
  note(
    `KG(I), ${setting}`,
    ...inInput(await statedIn(markdown, studies, vocabulary), markdown, studies),
  );
  note("Ag", ...bullets.map(({ text, operator }) => operatorOf(text) === operator));
  for (const kind of ["agreement", "contradiction", "population-scoping", "under-reported"]) {
    note(`Share of bullets, ${kind}`, ...bullets.map(({ operator }) => operator === kind));
  }
  const origins = bullets.flatMap(({ sentences }) => sentences.map(({ origin }) => origin));
  note("Sentences that pass the read-back", ...origins.map((origin) => origin !== "refused"));
  note(
    "Sentences that pass and differ from the prototype",
    ...origins.flatMap((origin) => (origin === "refused" ? [] : origin === "model")),
  );
  const reader = (): Promise<never> => Promise.reject(new Error("The table did not decide."));
  const checked = await checkDraft({ text: markdown, markup: "markdown" }, new Evidence(studies), {
    reader,
    settings,
  }).catch(() => undefined);
  note("Untouched drafts that the table alone finds clean", checked?.findings.length === 0);
}

/** The baseline states just as many pairs: those with the most studies, and then the first in the table. */
async function measureContent(
  setting: string,
  markdown: string,
  { name, studies, references }: Topic,
  drafter: Drafter,
): Promise<void> {
  const { vocabulary } = drafter;
  const issues = onTopic(issuesOf(studies), name, vocabulary);
  const stated = await statedIn(markdown, studies, vocabulary);
  const count = issues.filter(({ reports }) =>
    reports.some((report) =>
      stated.some(
        ({ exposure, outcome }) => report.exposure === exposure && report.outcome === outcome,
      ),
    ),
  ).length;
  const commonest = async (some: readonly Issue[]): Promise<string> => {
    const pinned = some
      .toSorted((a, b) => studiesOf(b.reports).length - studiesOf(a.reports).length)
      .slice(0, count)
      .flatMap(({ keys }) => keys);
    return (await draft(studies, { about: name, pinned, onlyPinned: true }, drafter)).markdown;
  };
  const reference = references.flatMap(({ relations }) => relations);
  note(`Pairs stated, ${setting}`, count);
  for (const [system, text] of [
    ["policy", markdown],
    ["most studies first", await commonest(issues)],
    ["most studies first, of the policy's candidates", await commonest(worthStating(issues))],
  ] as const) {
    note(
      `KG(G), ${setting}, ${system}`,
      ...inOutput(reference, await statedIn(text, studies, vocabulary), vocabulary),
    );
    note(
      `ROUGE-L, ${setting}, ${system}`,
      rougeL(text.split("## References")[0] ?? "", references.map((one) => one.text).join(" ")),
    );
  }
}

/** Updates a text with an invented study that reverses one of its rows. */
async function contradict(
  kind: string,
  old: string,
  row: Relation | undefined,
  studies: readonly Study[],
  drafter: Drafter,
): Promise<void> {
  if (!row || row.relation === "contain" || operatorOf(old) === "contradiction") return;
  const reversed = {
    increase: "decrease",
    decrease: "increase",
    unclear: "increase",
    control: "unclear",
    satisfy: "unclear",
  } as const;
  const relation = row.trend === "increase" ? "decrease" : reversed[row.relation];
  const reporting = studies.find(({ findings }) =>
    findings.some((one) => one.quote.text === row.quote.text && issueKey(one) === issueKey(row)),
  );
  // An animal study cannot contradict a claim about people, nor the other way round.
  const isAnimal = /\b(?:mice|mouse|rats?|animals?|vitro)\b/.test(old) && !PEOPLE.test(old);
  const design = reporting?.design ?? (isAnimal ? "animal" : "randomized-trial");
  const contrary: Study = {
    id: "contrary",
    title: "An invented study",
    text: reporting?.text ?? row.quote.text,
    design,
    findings: [{ ...row, relation, trend: undefined }],
  };
  const updated = await update(
    old,
    [...studies, contrary],
    {},
    { ...drafter, extractor: importExtractor },
  ).catch(() => undefined);
  note(
    `Ag after a contradicting update of ${kind}`,
    operatorOf(updated?.bullets[0]?.text ?? "") === "contradiction",
  );
}

void main(process.argv[2]);
