import type { Finding } from "../../check/result";
import type { Study } from "../../studies/study";
import { unwrapped } from "../../text/spacing";
import { aggregate, conflictAmong, judged, verdictOf, type Rules } from "../aggregate/aggregate";
import { isCovered } from "../aggregate/breadth";
import type { Issue } from "../aggregate/issues";
import { studiesOf } from "../aggregate/reports";
import { outcomesIn, type Block, type Written } from "../document/read-document";
import { isAmong, unique } from "../lists";
import { escaped, unescaped } from "../phrases";
import { fill } from "../realize/fill";
import { isBareVerdict, operatorOf } from "../realize/operator-of";
import { prototypeOf } from "../realize/prototypes";
import { VERDICT_OPERATORS, type Verdict } from "../realize/wording";
import { DEFAULT_SETTINGS } from "../settings";
import { isOf, tableFinding, type Evidence } from "./evidence";

/** A verdict is true or false whatever thresholds chose it, so each is tried at both ends. */
const ANY_THRESHOLDS: readonly Rules[] = [
  { minStudies: Infinity, minPopulations: 0, operators: [] },
  { minStudies: 0, minPopulations: Infinity, operators: [] },
  { minStudies: 0, minPopulations: 0, operators: [] },
];

/**
 * Checks what a sentence says about the evidence against all of the table, so that a new study shows.
 * Nothing if the table cannot tell.
 */
export function checkVerdict(
  sentence: Written,
  block: Block,
  evidence: Evidence,
  cited: readonly Study[],
): Finding[] | undefined {
  const verdict = sentence.wording?.verdict;
  if (!verdict) return sentence.wording ? [] : checkReworded(sentence, block, evidence);
  const scope = verdict.scope && outcomesIn(verdict.scope, evidence.names);
  const isCited = isAmong(cited);
  // Fatty and fried fish may each have a verdict on one outcome, and the citation tells which this is.
  const inScope = ({ reports }: Issue): boolean =>
    !scope ||
    (reports.some(({ outcome }) => scope.includes(escaped(outcome))) &&
      reports.some(({ study }) => isCited(study)));
  const issues = issuesBefore(sentence, block, evidence).filter(inScope);
  if (issues.length === 0) {
    const shared = evidence.issues.filter(
      (issue) => inScope(issue) && cited.every(isAmong(studiesOf(issue.reports))),
    );
    return shared.some((issue) => holds(verdict, issue, false)) ? [] : undefined;
  }
  const stale = issues.find((issue) => !holds(verdict, issue, hasOtherSides(block, evidence)));
  return stale ? [overturned(sentence, stale)] : [];
}

/** A verdict in the writer's words is told by its cues. */
function checkReworded(sentence: Written, block: Block, evidence: Evidence): Finding[] | undefined {
  const { text } = sentence.claim;
  const operator = isBareVerdict(text) && operatorOf(text);
  const issues = issuesBefore(sentence, block, evidence);
  if (!operator || issues.length === 0 || /\d/.test(text)) return undefined;
  const others = block.filter((other) => other !== sentence);
  const stale = issues.find((issue) => {
    const hasConflict = !!conflictAmong(judged(issue.reports));
    return operator === "contradiction"
      ? !hasConflict && !hasOtherSides(others, evidence)
      : operator === "agreement" && hasConflict;
  });
  if (stale) return [overturned(sentence, stale)];
  const isTrue = (issue: Issue): boolean =>
    ANY_THRESHOLDS.some((rules) => aggregate(issue, rules).operator === operator);
  return issues.every(isTrue) && !/\b(?:only|single)\b/i.test(text) ? [] : undefined;
}

function overturned(sentence: Written, issue: Issue): Finding {
  const wording = {
    verdict: { ...verdictOf(issue, DEFAULT_SETTINGS), scope: issue.outcome },
    citation: "",
  };
  const now = fill(prototypeOf(wording, "front"), wording).replace(/ \.$/, ".");
  const message = `The table says otherwise. ${unescaped(now)}`;
  return tableFinding(sentence, "contradicted", message, judged(issue.reports));
}

/** Whether a sentence is what one of the writer's own operators says on its paragraph's issue. */
export function isOwnVerdict(
  sentence: Written,
  block: Block,
  evidence: Evidence,
  rules: Rules,
): boolean {
  if (rules.operators.length === 0) return false;
  return issuesBefore(sentence, block, evidence).some((issue) => {
    const { verdict } = aggregate(issue, rules);
    const said = typeof verdict === "string" ? `${verdict} ` : undefined;
    const text = unwrapped(sentence.text).replace(/\[[^[]*\]\.$/, "");
    return said?.includes(text);
  });
}

function holds({ kind, detail }: Verdict, issue: Issue, hasOtherSides: boolean): boolean {
  if (hasOtherSides)
    return VERDICT_OPERATORS[kind] === "contradiction" || !conflictAmong(judged(issue.reports));
  if (kind === "few" && !detail) return studiesOf(judged(issue.reports)).length === 1;
  return ANY_THRESHOLDS.map((rules) => verdictOf(issue, rules)).some(
    (verdict) =>
      verdict.detail?.toLowerCase() === detail?.toLowerCase() &&
      (verdict.kind === kind ||
        (kind === "partial" && verdict.kind === "opposite") ||
        (kind === "reviewed" && verdict.kind === "few")),
  );
}

/** A person's claim, or a study that the table lacks, may be a side that the table does not know of. */
function hasOtherSides(block: Block, evidence: Evidence): boolean {
  return block.some(
    ({ wording, statement }) =>
      !wording || (statement && evidence.issuesIn(statement).includes(undefined)),
  );
}

/** An animal study after the verdict stands apart from it. */
function issuesBefore(sentence: Written, block: Block, evidence: Evidence): Issue[] {
  const pairs = block.flatMap(({ statement }) => statement?.pair ?? []);
  const outcomes = pairs
    .flatMap(({ outcome }) => outcomesIn(outcome, evidence.names))
    .map(unescaped);
  const issues = block
    .slice(0, block.indexOf(sentence) + 1)
    .flatMap(({ statement }) => (statement ? evidence.issuesIn(statement) : []))
    .filter((issue) => issue !== undefined);
  return unique(issues).map((issue) => {
    const exposures = unique(
      issue.reports
        .filter((report) => pairs.some((pair) => isOf(report, pair.exposure)))
        .map(({ exposure }) => exposure),
    );
    return {
      ...issue,
      reports: issue.reports.filter((one) => isCovered(one, exposures, outcomes)),
    };
  });
}
