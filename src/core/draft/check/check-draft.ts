import { checkableClaims, inDocument, type Summary } from "../../check/check-summary";
import { checkSentence } from "../../check/check-sentence";
import type { Reader } from "../../check/reader";
import type { Finding, Passage, Result } from "../../check/result";
import { toResult, type Assessment, type CheckedSentence } from "../../check/to-result";
import { byPosition, edited, matches, overlaps, whole, within, type Span } from "../../text/span";
import type { Rules } from "../aggregate/aggregate";
import { Citations } from "../document/citations";
import { readDocument, type Block, type Written } from "../document/read-document";
import { isAmong, unique } from "../lists";
import { CITATION } from "../realize/grammar";
import { checkCounts } from "./counts";
import { quotesOf, tableFinding, type Evidence } from "./evidence";
import { checkStatement } from "./statements";
import { checkVerdict, isOwnVerdict } from "./verdicts";

interface Judge {
  /** Called only for a sentence that the table cannot decide. */
  readonly reader: () => Promise<Reader>;
  readonly settings: Rules;
  readonly signal?: AbortSignal;
}

interface Context extends Judge {
  readonly evidence: Evidence;
  readonly citations: Citations;
  readonly summary: Summary;
}

/**
 * Checks a summary against its studies. A sentence that reads back is decided by the table, and
 * any other by the reader, on the abstracts that it cites. A passage's source is its study's id.
 */
export async function checkDraft(
  summary: Summary,
  evidence: Evidence,
  judge: Judge,
): Promise<Result> {
  checkableClaims(summary, evidence.others);
  const citations = new Citations(summary.text, evidence.studies, "numbered");
  const context = { ...judge, evidence, citations, summary };
  const checked: CheckedSentence[] = [];
  for (const block of readDocument(summary.text, summary.markup, evidence.names)) {
    for (const sentence of block) {
      judge.signal?.throwIfAborted();
      const byTable = decided(sentence, block, context);
      const assessment = byTable
        ? {
            risk: Number(byTable.length > 0),
            findings: byTable,
            evidence: quotesBehind(sentence, block, context),
          }
        : await read(sentence, context);
      checked.push({ ...assessment, ...within(whole(summary.text), sentence) });
    }
  }
  return toResult(summary.text, checked);
}

/** What the cited studies say on a sentence's statement or, if it sums up, on those of its block. */
function quotesBehind(sentence: Written, block: Block, context: Context): Passage[] {
  const isCited = isAmong(context.citations.studiesOf(sentence.labels));
  const reports = (sentence.statement ? [sentence] : block)
    .flatMap(({ statement }) => (statement ? context.evidence.issuesIn(statement) : []))
    .flatMap((issue) => issue?.reports ?? []);
  return quotesOf(unique(reports).filter(({ study }) => isCited(study)));
}

/** The findings in a sentence, if the table alone can tell. */
function decided(
  sentence: Written,
  block: Block,
  { evidence, citations, settings }: Context,
): readonly Finding[] | undefined {
  const { wording, labels } = sentence;
  const cited = citations.studiesOf(labels);
  const faults = labels.flatMap((label) => {
    const study = citations.studyOf(label);
    if (study?.retracted) return `[${label}] was retracted.`;
    if (study?.text.trim() || evidence.others.length) return [];
    return `[${label}] ${study ? "has no abstract" : "is not among this summary's studies"}, so the sentence cannot be checked.`;
  });
  if (faults[0]) return [tableFinding(sentence, "unsupported", faults[0])];
  if (cited.length < labels.length) return undefined;
  if (isOwnVerdict(sentence, block, evidence, settings)) return [];
  const ofStatement = wording?.statement ? checkStatement(sentence, evidence, citations) : [];
  return ofStatement?.length === 0 ? checkVerdict(sentence, block, evidence, cited) : ofStatement;
}

async function read(sentence: Written, context: Context): Promise<Assessment> {
  const { evidence, citations, summary, signal } = context;
  const found = citations.studiesOf(sentence.labels);
  const cited =
    found.filter(({ text }) => text.trim()).length === sentence.labels.length ? found : [];
  const counts = checkCounts(sentence, cited, evidence);
  const index = evidence.indexOf(cited);
  const claim = withoutCitations(sentence, counts.phrases);
  const result = await checkSentence(claim, { index, reader: await context.reader(), signal });
  const others = result.findings
    .filter((finding) => !counts.phrases.some((phrase) => overlaps(phrase, finding)))
    .map((finding) => inDocument(finding, claim, summary));
  return {
    risk: counts.findings.length ? 1 : result.risk,
    findings: [...counts.findings, ...others].sort(byPosition),
    evidence: result.evidence,
  };
}

/** No abstract says how many studies there are, so the reader sees neither the counts nor the citations. */
function withoutCitations({ claim }: Written, counts: readonly Span[]): Span {
  const hidden = [...counts, ...matches(claim, new RegExp(CITATION, "g"))];
  return edited(
    claim,
    hidden.map((span) => ({ ...span, text: " ".repeat(span.text.length) })),
  );
}
