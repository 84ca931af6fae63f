import type { Relation } from "../../studies/study";
import { contains } from "../../text/span";
import { studiesOf, type Issue } from "../aggregate/issues";
import { COMPARING, FRAGMENT, HEDGED, SHARED, VAGUE } from "../lexicon";

/** The confidence that one row needs: alone, and where another study reports on its pair. */
const SURE = { alone: 0.8, compared: 0.6 };

/**
 * The issues that a draft may raise unasked: those with a definite outcome and a row that was surely
 * read. What a food contains is mostly an abstract's background. The rest serve if there is nothing better.
 */
export function worthStating(issues: readonly Issue[]): readonly Issue[] {
  const definite = issues.filter(
    ({ exposure, outcome }) => !FRAGMENT.test(exposure) && !VAGUE.test(outcome),
  );
  const sure = definite.filter(({ reports }) => {
    const least = studiesOf(reports).length > 1 ? SURE.compared : SURE.alone;
    return reports.some(({ rows }) => rows.some((row) => isSure(row, least)));
  });
  const effects = sure.filter(({ reports }) => reports[0]?.result !== "contain");
  return [effects, sure, definite].find((some) => some.length > 0) ?? issues;
}

/** A row that the writer entered has a confidence of 1. */
function isSure(row: Relation, least: number): boolean {
  const { confidence } = row;
  return confidence >= least && (confidence === 1 || least < SURE.alone || standsAlone(row));
}

/** A change is credited to an exposure only by a quote that names it, or that compares groups. */
function standsAlone({ exposure, quote, relation }: Relation): boolean {
  if (HEDGED.test(quote.text)) return false;
  if (relation === "unclear") return !/^baseline\b/i.test(quote.text);
  const isNamed = !exposure.inTitle && contains(quote, exposure);
  return COMPARING.test(quote.text) || (isNamed && !SHARED.test(quote.text));
}
