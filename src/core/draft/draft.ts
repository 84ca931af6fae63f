import type { Vocabulary } from "../studies/concepts";
import type { Study } from "../studies/study";
import { judged } from "./aggregate/aggregate";
import { issuesOf } from "./aggregate/issues";
import { studiesOf } from "./aggregate/reports";
import { Citations } from "./document/citations";
import { unique } from "./lists";
import { planBullet } from "./plan/plan-bullet";
import { MORE_RESEARCH } from "./realize/grammar";
import type { Realizer, Voice } from "./realize/realize";
import type { Candidate } from "./select/candidates";
import { choose, type Subject } from "./select/choose";
import type { Policy } from "./select/policy";
import type { CitationStyle, DraftSettings } from "./settings";
import { textOf, writeSentences, type Bullet } from "./write-bullet";

export interface DraftRequest extends Subject {
  /** Another number gives the same content in other words. */
  readonly wording?: number;
  /** In place of the one in the settings. */
  readonly citations?: CitationStyle;
}

export interface Drafter {
  readonly policy: Policy;
  readonly realizer: Realizer;
  readonly vocabulary: Vocabulary;
  readonly settings: DraftSettings;
  readonly signal?: AbortSignal;
}

export interface Draft {
  readonly topic?: string;
  /** What an update needs to know, so that it chooses alike. */
  readonly subject?: Subject;
  readonly bullets: readonly Bullet[];
  /** The bullets and, if they cite by number, the reference list. */
  readonly markdown: string;
  /** Each study that is cited, by its number or its "@key". */
  readonly cited: ReadonlyMap<string, Study>;
  /** Why there are no bullets, and what could be asked instead. */
  readonly message?: string;
  readonly lacks?: "about" | "outcome";
  readonly suggestions?: readonly string[];
}

const CALL_FOR_RESEARCH = new RegExp(MORE_RESEARCH);

/** Selects, aggregates and words what studies found. The same input gives the same draft. */
export async function draft(
  studies: readonly Study[],
  request: DraftRequest,
  drafter: Drafter,
): Promise<Draft> {
  const { chosen, ...about } = choose(issuesOf(studies), request, drafter);
  const citations = new Citations("", studies, request.citations ?? drafter.settings.citations);
  const bullets = await writeBullets(chosen, citations, voiceOf(request, drafter));
  const markdown = bullets.length ? `${listOf(bullets)}${citations.listing()?.text ?? ""}\n` : "";
  return { ...about, bullets, markdown, cited: citations.added };
}

export async function writeBullets(
  chosen: readonly (readonly Candidate[])[],
  citations: Citations,
  voice: Voice,
): Promise<Bullet[]> {
  const bullets: Bullet[] = [];
  for (const [first, ...others] of chosen) {
    if (!first) continue;
    const issues = [first, ...others].map(({ issue }) => issue);
    const reports = issues.flatMap((issue) => issue.reports);
    const plans = planBullet(
      reports,
      issues.flatMap((issue) => judged(issue.reports)),
      first.verdict,
      bullets.some(({ text }) => CALL_FOR_RESEARCH.test(text)),
    );
    const sentences = await writeSentences(plans, citations, bullets.length, voice);
    bullets.push({
      text: textOf(sentences),
      studies: studiesOf(plans.flatMap((plan) => plan.reports)).map(({ id }) => id),
      operator: first.operator,
      conflict: first.conflict,
      issues: unique(issues.flatMap(({ keys }) => keys)),
      sentences,
    });
  }
  return bullets;
}

export function listOf(bullets: readonly Bullet[], marker = "-"): string {
  return bullets.map(({ text }) => `${marker} ${text}`).join("\n");
}

export function voiceOf({ wording = 0 }: DraftRequest, { realizer, signal }: Drafter): Voice {
  return { realizer, seed: wording, signal };
}
