import { conflictAmong, type Aggregate } from "../aggregate/aggregate";
import { outcomesInLine } from "../aggregate/breadth";
import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isLaboratory } from "../aggregate/subjects";
import { isAmong, unique } from "../lists";
import { canOmitExposure } from "../realize/prototypes";
import type { Link, Statement, Verdict, Wording } from "../realize/wording";
import { nameStudies, type Earlier } from "./name-studies";
import { groupsOf, statementOf, type Group } from "./statements";

/** A sentence before it is worded. It cites the studies of its reports. */
export interface Plan {
  /** A string is the writer's own sentence. */
  readonly says: Omit<Wording, "citation"> | string;
  readonly reports: readonly Report[];
}

interface Stated extends Plan {
  readonly says: Omit<Wording, "citation"> & { readonly statement: Statement };
}

/**
 * States the `fresh` reports, then the verdict on all that are `judged`, then what stands apart.
 * In an update, the judged reports that are not fresh are what the text already says. `isTerse`
 * where an earlier bullet has called for more research, so that "a single trial" says enough.
 */
export function planBullet(
  fresh: readonly Report[],
  judged: readonly Report[],
  verdict: Aggregate["verdict"] | undefined,
  isTerse = false,
): Plan[] {
  const [isFresh, isJudged] = [isAmong(fresh), isAmong(judged)];
  const said = judged.filter((report) => !isFresh(report));
  const main = planStatements(fresh.filter(isJudged), said);
  const apart = planStatements(
    fresh.filter((report) => !isJudged(report)),
    [],
    "aside",
  );
  if (!verdict) return [...main, ...apart];
  if (typeof verdict === "string") return [...main, { says: verdict, reports: judged }, ...apart];
  const isSingle = studiesOf(fresh).length === 1 && studiesOf(judged).length === 1;
  const isThin = verdict.kind === "reviewed" || (verdict.kind === "few" && isTerse);
  const joined = isSingle && isThin ? withSingle(main) : withClosing(main, verdict, said);
  return [...(joined ?? [...main, { says: { verdict }, reports: judged }]), ...apart];
}

function withSingle([first, ...others]: readonly Stated[]): Plan[] | undefined {
  return first && [{ ...first, says: { ...first.says, verdict: { kind: "few" } } }, ...others];
}

/** The verdict goes into the last statement, if it follows from that one. */
function withClosing(
  plans: readonly Stated[],
  verdict: Verdict,
  said: readonly Report[],
): Plan[] | undefined {
  const last = plans.at(-1);
  if (!last || verdict.scope) return undefined;
  const { link, statement } = last.says;
  const isDissent = link === "contrast" || (statement.result === "unclear" && !statement.pair);
  const isWhole = plans.length === 1 && said.length === 0 && !statement.rider;
  const follows =
    verdict.kind === "partial"
      ? isDissent
      : verdict.kind === "agreed" && (isWhole || statement.result === "alike");
  return follows ? plans.with(-1, { ...last, says: { ...last.says, verdict } }) : undefined;
}

function planStatements(
  reports: readonly Report[],
  said: readonly Report[],
  opening?: Link,
): Stated[] {
  return groupsOf(reports).map((group, at, groups) => {
    const previous = groups[at - 1];
    const earlier = earlierThan(group, groups.slice(0, at));
    const statement = { ...statementOf(group), studies: nameStudies(studiesOf(group), earlier) };
    const related = previous ? linkTo(previous, group) : (opening ?? linkTo(said, group));
    const link = earlier === "same" ? undefined : related;
    const stating = (says: Stated["says"]): Stated => ({ says, reports: group });
    if (!previous || statement.rider) return stating({ link, statement });
    if (!hasSamePair(previous, group)) {
      const isFurther =
        earlier === "same" && previous[0].exposure === group[0].exposure && !previous[0].comparator;
      const pair = { ...statement.pair, exposure: "" };
      return stating({
        link,
        statement: isFurther && canOmitExposure(statement) ? { ...statement, pair } : statement,
      });
    }
    if (statement.result === "unclear" && link === "contrast")
      return stating({ statement: { ...statement, pair: undefined } });
    // After two sides, "much the same" could mean either.
    const isEcho =
      linkTo([...said, ...groups.slice(0, at).flat()], group) === "addition" &&
      !previous[0].isPartial &&
      !previous[0].trend &&
      !isLaboratory(group[0].study);
    if (!isEcho) return stating({ link, statement });
    return stating({
      statement: { ...statement, pair: undefined, result: "alike", isCausal: false },
    });
  });
}

function linkTo(before: readonly Report[], group: Group): Link | undefined {
  const [report] = group;
  const outcomes = unique(group.map(({ outcome }) => outcome));
  const related = before.filter(({ outcome }) =>
    outcomes.some((own) => outcomesInLine(own, outcome)),
  );
  if (related.length === 0) return undefined;
  if (related.every(({ result }) => result === report.result)) return "addition";
  return conflictAmong([...related, ...group]) ? "contrast" : undefined;
}

function earlierThan(group: Group, before: readonly Group[]): Earlier {
  const studies = studiesOf(group);
  const previous = studiesOf(before.at(-1) ?? []);
  if (previous.length === studies.length && previous.every(isAmong(studies))) return "same";
  const named = studiesOf(before.flat());
  if (named.some(isAmong(studies))) return 0;
  return named.filter((study) => designOf(study) === designOf(group[0].study)).length;
}

function hasSamePair(a: Group, b: Group): boolean {
  const pairs = (group: Group): string =>
    unique(
      group.map(({ exposure, outcome, comparator }) => [exposure, outcome, comparator].join("\n")),
    )
      .sort()
      .join();
  return pairs(a) === pairs(b);
}
