import type { Finding } from "../../check/result";
import type { Study } from "../../studies/study";
import type { Report } from "../aggregate/reports";
import type { Citations } from "../document/citations";
import type { Written } from "../document/read-document";
import { groupedBy, isAmong } from "../lists";
import { unescaped } from "../phrases";
import { nameStudies } from "../plan/name-studies";
import { statementOf } from "../plan/statements";
import { fill } from "../realize/fill";
import { prototypeOf } from "../realize/prototypes";
import type { Statement } from "../realize/wording";
import { checkCounts } from "./counts";
import { isOf, tableFinding, type Evidence } from "./evidence";

/** The findings in a sentence that is worded as a draft's; nothing if it holds words that are not the table's. */
export function checkStatement(
  sentence: Written,
  evidence: Evidence,
  citations: Citations,
): readonly Finding[] | undefined {
  const { statement, labels } = sentence;
  if (!statement) return undefined;
  const cited = citations.studiesOf(labels);
  const issues = evidence.issuesIn(statement);
  const isEcho = sentence.wording?.statement?.result === "alike";
  const fits = (report: Report): boolean => {
    const { result, rider, isCausal } = statementOf([report]);
    return (
      result === statement.result &&
      rider === statement.rider &&
      (isEcho || isCausal || !statement.isCausal)
    );
  };
  const answers = issues.flatMap((issue) => {
    const own = issue?.reports.filter((report) => isOf(report, statement.pair.exposure)) ?? [];
    const byStudy = new Map(
      groupedBy(own, ({ study }) => study.id).map((group) => [group[0].study, group]),
    );
    return cited.map((study): Report[] => byStudy.get(study) ?? []);
  });
  if (answers.some((reports) => reports.length === 0)) return undefined;

  const [wrong] = answers.find((reports) => !reports.some(fits)) ?? [];
  if (wrong) {
    const own = statementOf([wrong]);
    const label = citations.labelOf(wrong.study);
    // Leaving a rider out, or adding one, may still be true of the abstract.
    if (own.result === statement.result && (own.isCausal || !statement.isCausal)) return undefined;
    if (own.result === statement.result) {
      const message = `[${label}] did not test this in a randomized trial, so it shows an association, and not a cause.`;
      return [tableFinding(sentence, "unsupported", message, [wrong])];
    }
    const wording = {
      statement: { ...own, studies: nameStudies([wrong.study], 0) },
      citation: `[${label}]`,
    };
    const message = `The table says otherwise. ${unescaped(fill(prototypeOf(wording, "front"), wording))}`;
    return [tableFinding(sentence, "contradicted", message, [wrong])];
  }
  if (namesThem(statement, cited, evidence.studies)) return [];
  const { findings } = checkCounts(sentence, cited, evidence);
  return findings.length ? findings : undefined;
}

/** A sentence names its studies in the table's order, and "a third trial" depends on what stands before it. */
function namesThem(
  { studies: phrase }: Statement,
  cited: readonly Study[],
  all: readonly Study[],
): boolean {
  const ordered = all.filter(isAmong(cited));
  const earlier = ["same", ...Array(21).keys()] as const;
  return earlier.some(
    (before) => nameStudies(ordered, before).toLowerCase() === phrase.toLowerCase(),
  );
}
