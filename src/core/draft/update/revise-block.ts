import { unwrapped } from "../../text/spacing";
import type { Span } from "../../text/span";
import { aggregate, judged, type Aggregate } from "../aggregate/aggregate";
import { exposuresInLine } from "../aggregate/breadth";
import { issueOf, type Issue } from "../aggregate/issues";
import { studiesOf, type Report } from "../aggregate/reports";
import { isLaboratory } from "../aggregate/subjects";
import type { Citations } from "../document/citations";
import type { Block, Written } from "../document/read-document";
import { groupedBy, isAmong, unique } from "../lists";
import { escaped, listed } from "../phrases";
import { planBullet } from "../plan/plan-bullet";
import { operatorOf } from "../realize/operator-of";
import type { Voice } from "../realize/realize";
import { evidenceOf } from "../select/candidates";
import type { DraftSettings } from "../settings";
import { textOf, writeSentences, type Bullet } from "../write-bullet";
import { isDrafted } from "./bearings";
import type { Claim } from "./claims";
import type { Gap, Outdated } from "./outdated";
import { retraction } from "./retraction";
import { isAtHand, oldReports } from "./sides";

interface Revision {
  readonly edits: readonly Span[];
  /** The sentences that are added. */
  readonly additions: readonly Bullet[];
}

export interface Change extends Aggregate {
  /** With the old reports, and then the fresh ones. */
  readonly issue: Issue;
  readonly fresh: readonly Report[];
  readonly claims: readonly Claim[];
}

/** Adds the new studies' sentences to a paragraph, and takes out the verdicts that they overturn. Its claims stay. */
export async function reviseBlock(
  outdated: Outdated,
  citations: Citations,
  settings: DraftSettings,
  voice: Voice,
): Promise<Revision> {
  const { block } = outdated;
  const changes = outdated.gaps.map((gap) => changeOf(gap, block, citations, settings));
  const additions: Bullet[] = [];
  for (const group of groupedBy(changes, (change) => evidenceOf(change.issue, change))) {
    const [first] = group;
    const plans = planBullet(
      group.flatMap(({ fresh }) => fresh),
      group.flatMap(({ issue }) => judged(issue.reports)),
      verdictFor(group, outdated, changes.length > group.length),
    );
    if (plans.length === 0) continue;
    const sentences = await writeSentences(plans, citations, additions.length, voice);
    const studies = studiesOf(group.flatMap(({ issue }) => issue.reports)).filter(isAtHand);
    const { operator, conflict } = first;
    additions.push({
      text: textOf(sentences),
      studies: studies.map(({ id }) => id),
      operator,
      conflict,
      issues: unique(group.flatMap(({ issue }) => issue.keys)),
      sentences,
    });
  }

  const judgedAnew = changes.filter(isJudgedAnew);
  const retractions = await Promise.all(
    block.map((sentence) => retraction(sentence, outdated, judgedAnew, voice)),
  );
  const anchor = anchorOf(outdated, changes, citations);
  const end = anchor?.end ?? 0;
  const stop = /[.!?][^\p{L}\d]*$|[.!?]\S*\s*\[[^[]*\]$/u.test(anchor?.text ?? "") ? "" : ".";
  const added = additions.length ? [{ start: end, end, text: `${stop} ${textOf(additions)}` }] : [];
  return { edits: [...retractions.flat(), ...added], additions };
}

/** New sentences follow the last claim on their exposure, and its verdict. News on people goes before any animal study. */
function anchorOf(
  { block, claims }: Outdated,
  changes: readonly Change[],
  citations: Citations,
): Written | undefined {
  const related = claims
    .filter(({ exposure }) =>
      changes.some(({ issue }) => exposuresInLine(issue.exposure, exposure)),
    )
    .map(({ sentence }) => sentence);
  const isInPeople = changes.some(({ fresh }) => fresh.some(({ study }) => !isLaboratory(study)));
  const standsApart = ({ labels }: Written): boolean =>
    isInPeople && citations.studiesOf(labels).some(isLaboratory);
  const last = related.findLast((sentence) => !standsApart(sentence)) ?? related.at(-1);
  const isVerdict = ({ wording }: Written): boolean => !!wording && !wording.statement;
  return block
    .slice(block.findIndex((sentence) => sentence === last))
    .findLast((_, at, rest) => rest.slice(1, at + 1).every(isVerdict));
}

function changeOf(
  { issue: lacked, claims }: Gap,
  block: Block,
  citations: Citations,
  settings: DraftSettings,
): Change {
  const old = oldReports(claims, block, citations);
  const fresh = lacked?.reports ?? [];
  const issue = lacked ? { ...lacked, reports: [...old, ...fresh] } : issueOf(old);
  // A person's claim may rest on any number of studies.
  const isCounted = claims.every(isDrafted) || studiesOf(old).every(isAtHand);
  const rules = isCounted ? settings : { ...settings, minStudies: 0 };
  return { ...aggregate(issue, rules), issue, fresh, claims };
}

/** An animal study leaves the verdict on people as it was, but "only one study" must then say "in people". */
function isJudgedAnew({ issue, fresh, verdict, claims }: Change): boolean {
  const isCount = typeof verdict !== "string" && verdict.kind === "few" && claims.every(isDrafted);
  return isCount || fresh.length === 0 || judged(issue.reports).some(isAmong(fresh));
}

function verdictFor(
  group: readonly [Change, ...Change[]],
  { block, claims }: Outdated,
  hasOthers: boolean,
): Aggregate["verdict"] | undefined {
  const [{ verdict, operator }] = group;
  const isSaid = block.some(({ text, wording }) =>
    typeof verdict === "string"
      ? unwrapped(text).startsWith(verdict)
      : !wording && operatorOf(text) === operator,
  );
  if (isSaid || !group.some(isJudgedAnew)) return undefined;
  const isAlone =
    !hasOthers && claims.every((claim) => group.some((change) => change.claims.includes(claim)));
  if (isAlone || typeof verdict === "string") return verdict;
  return { ...verdict, scope: listed(group.map(({ issue }) => escaped(issue.outcome))) };
}
