import { LRUCache } from "lru-cache";
import { whole, within, type Range, type Span } from "../text/span";
import { checkSentence } from "./check-sentence";
import type { Context } from "./judge";
import { withMisquotations } from "./misquotations";
import type { Reader } from "./reader";
import type { SourceIndex } from "./source-index";
import type { Assessment } from "./to-result";

type Known = LRUCache<string, Assessment>;

/** Characters of sentences: twice the longest summary. */
const KEPT = 1_000_000;

const known = new WeakMap<SourceIndex, WeakMap<Reader, Known>>();

/** Checks a claim and its quotations, once for as long as its words, its sources and the reader stay the same. */
export async function assess(
  claim: Span,
  quotations: readonly Span[],
  context: Context,
): Promise<Assessment> {
  const quoted = quotations.map(({ start, end }) => moved({ start, end }, -claim.start));
  const key = JSON.stringify([claim.text, quoted]);
  const assessments = knownTo(context);
  let assessment = assessments.get(key);
  if (!assessment) {
    // A slice of the summary would keep that whole version of it in memory.
    const own = whole(structuredClone(claim.text));
    const spans = quoted.map((range) => within(own, range));
    assessment = withMisquotations(await checkSentence(own, context), spans, context.index);
    assessments.set(key, assessment);
  }
  const findings = assessment.findings.map((finding) => ({
    ...moved(finding, claim.start),
    fixes: finding.fixes.map((fix) => moved(fix, claim.start)),
  }));
  return { ...assessment, findings };
}

function knownTo({ index, reader }: Context): Known {
  const byReader = known.get(index) ?? new WeakMap<Reader, Known>();
  const assessments: Known =
    byReader.get(reader) ??
    new LRUCache({ maxSize: KEPT, sizeCalculation: (_, key) => key.length });
  known.set(index, byReader.set(reader, assessments));
  return assessments;
}

function moved<T extends Range>(range: T, by: number): T {
  return { ...range, start: range.start + by, end: range.end + by };
}
