import { conflictAmong, type Aggregate } from "../aggregate/aggregate";
import { studiesOf, type Report } from "../aggregate/issues";
import { designOf, isLaboratory } from "../aggregate/subjects";
import type { Link, Wording } from "../realize/wording";
import { nameStudies, type Earlier } from "./name-studies";
import { groupsOf, statementOf, type Group } from "./statements";

/** A sentence before it is worded. It cites the studies of its reports. */
export interface Plan {
  /** A string is the writer's own sentence. */
  readonly says: Omit<Wording, "citation"> | string;
  readonly reports: readonly Report[];
}

/**
 * States the `fresh` reports, then the verdict on all that are `judged`, then what stands apart.
 * In an update, the judged reports that are not fresh are what the text already says.
 */
export function planBullet(
  fresh: readonly Report[],
  judged: readonly Report[],
  verdict: Aggregate["verdict"] | undefined,
): Plan[] {
  const said = judged.filter((report) => !fresh.includes(report));
  const main = planStatements(
    fresh.filter((report) => judged.includes(report)),
    said,
  );
  const apart = planStatements(
    fresh.filter((report) => !judged.includes(report)),
    [],
    "aside",
  );
  if (!verdict) return [...main, ...apart];
  if (typeof verdict === "string") return [...main, { says: verdict, reports: judged }, ...apart];
  const last = main.at(-1);
  if (verdict.kind === "partial" && last && isBareDissent(last.says)) {
    return [
      ...main.slice(0, -1),
      { ...last, says: { statement: last.says.statement, verdict } },
      ...apart,
    ];
  }
  return [...main, { says: { verdict }, reports: judged }, ...apart];
}

function planStatements(
  reports: readonly Report[],
  said: readonly Report[],
  opening?: Link,
): Plan[] {
  return groupsOf(reports).map((group, at, groups) => {
    const previous = groups[at - 1];
    const earlier = earlierThan(group, groups.slice(0, at));
    const statement = { ...statementOf(group), studies: nameStudies(studiesOf(group), earlier) };
    const related = previous ? linkTo(previous, group) : (opening ?? linkTo(said, group));
    const link = earlier === "same" ? undefined : related;
    if (!previous || statement.rider || !hasSamePair(previous, group))
      return { says: { link, statement }, reports: group };
    if (statement.result === "unclear" && link !== "addition") {
      return { says: { statement: { ...statement, pair: undefined } }, reports: group };
    }
    const isEcho =
      link === "addition" &&
      statement.result !== "unclear" &&
      !previous[0].isPartial &&
      !isLaboratory(group[0].study);
    if (!isEcho) return { says: { link, statement }, reports: group };
    return {
      says: { statement: { ...statement, pair: undefined, result: "alike", isCausal: false } },
      reports: group,
    };
  });
}

/** "A third trial found no clear difference", to which ", so the evidence is mixed" can be joined. */
function isBareDissent(says: Plan["says"]): says is Omit<Wording, "citation"> {
  return typeof says !== "string" && says.statement?.result === "unclear" && !says.statement.pair;
}

function linkTo(before: readonly Report[], group: Group): Link | undefined {
  const [report] = group;
  const related = before.filter(({ outcome }) => group.some((own) => own.outcome === outcome));
  if (related.length === 0) return undefined;
  if (related.every(({ result }) => result === report.result)) return "addition";
  return conflictAmong([...related, ...group]) ? "contrast" : undefined;
}

function earlierThan(group: Group, before: readonly Group[]): Earlier {
  const studies = studiesOf(group);
  const previous = studiesOf(before.at(-1) ?? []);
  if (previous.length === studies.length && previous.every((study) => studies.includes(study)))
    return "same";
  const named = studiesOf(before.flat());
  if (named.some((study) => studies.includes(study))) return 0;
  return named.filter((study) => designOf(study) === designOf(group[0].study)).length;
}

function hasSamePair(a: Group, b: Group): boolean {
  const pairs = (group: Group): string =>
    [
      ...new Set(
        group.map(({ exposure, outcome, comparator }) =>
          [exposure, outcome, comparator].join("\n"),
        ),
      ),
    ]
      .sort()
      .join();
  return pairs(a) === pairs(b);
}
