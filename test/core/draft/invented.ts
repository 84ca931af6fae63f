/** Invented studies and stand-in models, for the tests of drafting. */
import { draft, type Drafter, type DraftRequest } from "../../../src/core/draft/draft";
import { INPUT_WIDTH } from "../../../src/core/draft/select/select";
import { DEFAULT_SETTINGS, type DraftSettings } from "../../../src/core/draft/settings";
import type { Relation, RelationKind, Study } from "../../../src/core/studies/study";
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
