import type { Conflict } from "../studies/conflict";
import type { Relation } from "../studies/study";
import { studiesOf, type Report } from "./aggregate/reports";
import { peopleOf } from "./aggregate/subjects";
import { citationOf, type Citations } from "./document/citations";
import { unique } from "./lists";
import { escaped } from "./phrases";
import type { Plan } from "./plan/plan-bullet";
import { realize, type Realized, type Voice } from "./realize/realize";

export interface Bullet {
  /** Markdown. */
  readonly text: string;
  readonly studies: readonly string[];
  readonly operator: string;
  readonly conflict?: Conflict;
  /** The keys of its rows' pairs. */
  readonly issues: readonly string[];
  readonly sentences: readonly Sentence[];
}

export interface Sentence {
  readonly text: string;
  readonly origin: Realized["origin"] | "writer";
  /** The rows that it rests on. */
  readonly rows: readonly (Relation & { readonly study: string })[];
}

/** Words the sentences of one bullet. `turn` counts the bullets before it. */
export async function writeSentences(
  plans: readonly Plan[],
  citations: Citations,
  turn: number,
  voice: Voice,
): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  for (const [at, { says, reports }] of plans.entries()) {
    // What an old summary says without a citation has no id.
    const cited = studiesOf(reports).filter(({ id }) => id !== "");
    const citation = citationOf(cited.map((study) => citations.labelOf(study)));
    const worded =
      typeof says === "string"
        ? { text: `${says} ${citation}.`, origin: "writer" as const }
        : await realize({ ...says, citation }, namesIn(reports), turn + at, voice);
    const rows = reports.flatMap(({ study, rows: own }) =>
      own.map((row) => ({ study: study.id, ...row })),
    );
    sentences.push({ ...worded, rows });
  }
  return sentences;
}

export function textOf(sentences: readonly Pick<Sentence, "text">[]): string {
  return sentences.map(({ text }) => text).join(" ");
}

/** The names that a sentence on these reports may hold, as it prints them. */
export function namesIn(reports: readonly Report[]): string[] {
  const names = reports.flatMap(({ exposure, outcome, comparator, study }) => [
    exposure,
    outcome,
    comparator,
    peopleOf(study),
  ]);
  return unique(names).flatMap((name) => (name ? escaped(name) : []));
}
