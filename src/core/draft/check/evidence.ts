import { LRUCache } from "lru-cache";
import type { Finding, Passage, Source } from "../../check/result";
import { SourceIndex } from "../../check/source-index";
import type { Study } from "../../studies/study";
import type { Span } from "../../text/span";
import { issuesOf, type Issue } from "../aggregate/issues";
import type { Report } from "../aggregate/reports";
import { outcomesIn } from "../document/read-document";
import { groupedBy } from "../lists";
import { escaped } from "../phrases";
import { namedExposure, unprinted } from "../plan/name-pair";
import { comparatorIn } from "../plan/statements";
import type { Statement } from "../realize/wording";
import { namesIn } from "../write-bullet";

/** The studies that a summary is linked to. Keep one while they are unchanged. */
export class Evidence {
  readonly issues: readonly Issue[];
  readonly names: readonly string[];
  private readonly byOutcome: ReadonlyMap<string, readonly { issue: Issue; report: Report }[]>;
  private readonly indexes = new LRUCache<string, SourceIndex>({ max: 200 });

  constructor(
    readonly studies: readonly Study[],
    /** The summary's sources that are no studies. */
    readonly others: readonly Source[] = [],
  ) {
    this.issues = issuesOf(studies);
    const answers = this.issues.flatMap((issue) =>
      issue.reports.map((report) => ({
        issue,
        report,
        key: escaped(report.outcome).toLowerCase(),
      })),
    );
    this.byOutcome = new Map(
      groupedBy(answers, ({ key }) => key).map((group) => [group[0].key, group]),
    );
    this.names = namesIn(this.issues.flatMap(({ reports }) => reports));
  }

  /** The issue of each outcome that a statement names, or nothing where no study reports on one. */
  issuesIn({ pair, result, rider }: Required<Statement>): (Issue | undefined)[] {
    const isAgainst = ({ comparator }: Report): boolean =>
      comparatorIn(rider) === (comparator && namedExposure(comparator));
    return outcomesIn(pair.outcome, this.names).map((outcome) => {
      const answers = (this.byOutcome.get(outcome.toLowerCase()) ?? []).filter(
        ({ report }) =>
          isOf(report, pair.exposure) && (report.result === "contain") === (result === "contain"),
      );
      // "Zinc levels" means the zinc that people take only if no study measured it.
      answers.sort((a, b) => b.report.exposure.length - a.report.exposure.length);
      return (answers.find(({ report }) => isAgainst(report)) ?? answers[0])?.issue;
    });
  }

  /** The abstracts of the studies that a sentence cites or, if it cites none, every source. */
  indexOf(cited: readonly Study[]): SourceIndex {
    const key = JSON.stringify(cited.map(({ id }) => id));
    const known = this.indexes.get(key);
    if (known) return known;
    const sources = (cited.length ? cited : this.studies)
      .filter(({ retracted }) => !retracted)
      .map(({ id, title, text }) => ({ name: id, text: `${text}\n\n${title}` }));
    const index = new SourceIndex(cited.length ? sources : [...sources, ...this.others]);
    this.indexes.set(key, index);
    return index;
  }
}

export function isOf({ exposure }: Report, printed: string): boolean {
  return unprinted(printed.toLowerCase()).includes(escaped(exposure).toLowerCase());
}

/** A finding that the table makes certain, with the quotes of the reports that decide it. */
export function tableFinding(
  { start, end, text }: Span,
  kind: Finding["kind"],
  message: string,
  reports: readonly Report[] = [],
): Finding {
  return { start, end, text, kind, confidence: 1, message, evidence: quotesOf(reports), fixes: [] };
}

export function quotesOf(reports: readonly Report[]): Passage[] {
  return reports.map(({ study, rows }) => ({
    start: 0,
    end: 0,
    text: "",
    ...rows[0]?.quote,
    source: study.id,
  }));
}
