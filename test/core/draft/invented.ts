/** Invented studies and stand-in models, for the tests of drafting. */
import type { Reader } from "../../../src/core/check/reader";
import { checkDraft } from "../../../src/core/draft/check/check-draft";
import { Evidence } from "../../../src/core/draft/check/evidence";
import { draft, type Drafter, type DraftRequest } from "../../../src/core/draft/draft";
import { INPUT_WIDTH } from "../../../src/core/draft/select/select";
import { DEFAULT_SETTINGS, type DraftSettings } from "../../../src/core/draft/settings";
import { update } from "../../../src/core/draft/update/update";
import type { Extractor, LinkKind, Phrase } from "../../../src/core/studies/extract/extractor";
import type { Relation, RelationKind, Study } from "../../../src/core/studies/study";
import { matches } from "../../../src/core/text/span";
import { loadVocabulary } from "../../../src/models/vocabulary";
import { study } from "../studies/table/invented";

export type Row = readonly [
  exposure: string,
  relation: RelationKind,
  outcome: string,
  more?: Partial<Relation>,
];

export const PRESSURE = "systolic blood pressure";
export const FELL: Row = ["garlic", "decrease", PRESSURE];
export const ROSE: Row = ["garlic", "increase", PRESSURE];
export const STAYED: Row = ["garlic", "unclear", PRESSURE];

/** A randomized trial, unless `more` says otherwise. */
export function trial(
  id: string,
  rows: readonly Row[],
  { who, ...more }: Partial<Study> & { who?: string } = {},
): Study {
  const made = study(
    id,
    rows.map(([, relation, , extra]) => ["[It] bore on {that}.", relation, extra]),
    more,
  );
  const findings = made.findings.map((row, at) => ({
    ...row,
    exposure: { ...row.exposure, name: rows[at]![0] },
    outcome: { ...row.outcome, name: rows[at]![2] },
  }));
  return { ...made, findings, population: who ? mention(who) : undefined };
}

export function mention(name: string): Relation["exposure"] {
  return { start: 0, end: 0, text: name, name, type: "other" };
}

const vocabulary = loadVocabulary();

/** Its policy takes every candidate that it may, the most studied first, and its model writes nothing, so that prototypes stand. */
export async function plainDrafter(settings: Partial<DraftSettings> = {}): Promise<Drafter> {
  const [isStop, isCandidate, studies] = [3, 5, 7];
  const weights = Array.from({ length: INPUT_WIDTH + 1 }, (_, at) =>
    at === isStop ? -1 : Number(at === isCandidate || at === studies),
  );
  return {
    policy: { version: 1, layers: [[weights]] },
    realizer: { write: () => Promise.resolve([]) },
    vocabulary: await vocabulary,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
}

export async function drafted(
  studies: readonly Study[],
  request: DraftRequest = {},
  settings?: Partial<DraftSettings>,
) {
  return draft(studies, request, await plainDrafter(settings));
}

/** It knows one claim: that garlic lowers blood pressure. */
const extractor: Pick<Extractor, "read"> = {
  read(sentence) {
    const find = (words: RegExp, type: Phrase["type"]) =>
      matches(sentence, words).map((span): Phrase => ({ ...span, type, confidence: 1 }))[0];
    const [from, to] = [find(/garlic/gi, "food"), find(/blood pressure|BP/g, "condition")];
    const kind: LinkKind = "decrease";
    return Promise.resolve(
      from && to
        ? { phrases: [from, to], links: [{ from, to, kind, confidence: 1 }] }
        : { phrases: [], links: [] },
    );
  },
};

export async function updated(old: string, ...studies: Study[]) {
  return update(
    old,
    studies,
    {},
    { ...(await plainDrafter()), extractor: () => Promise.resolve(extractor) },
  );
}

export const never = (): Promise<never> => Promise.reject(new Error("The table did not decide."));

export async function findings(
  text: string,
  studies: Study[],
  reader: () => Promise<Reader> = never,
  settings?: Partial<DraftSettings>,
) {
  const judge = { reader, settings: { ...DEFAULT_SETTINGS, ...settings } };
  return (await checkDraft({ text, markup: "markdown" }, new Evidence(studies), judge)).findings;
}
