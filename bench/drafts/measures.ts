/** The paper's measures. Each reads the text of a draft, and not the plan that it was made from. */
import { covers, exposuresInLine } from "../../src/core/draft/aggregate/breadth";
import { relationOf, reportsOf } from "../../src/core/draft/aggregate/reports";
import { Citations } from "../../src/core/draft/document/citations";
import { readDocument } from "../../src/core/draft/document/read-document";
import { claimsOf, type Claim } from "../../src/core/draft/update/claims";
import { summaryNames } from "../../src/core/draft/update/summary-names";
import { isAbout, type Vocabulary } from "../../src/core/studies/concepts";
import type { Relation, Study } from "../../src/core/studies/study";
import { importExtractor } from "../../src/models/read-studies";

export async function statedIn(
  markdown: string,
  studies: readonly Study[],
  vocabulary: Vocabulary,
): Promise<Claim[]> {
  const names = summaryNames(markdown, studies.flatMap(reportsOf), vocabulary);
  const claims: Claim[] = [];
  for (const block of readDocument(markdown, "markdown", names.known)) {
    claims.push(...(await claimsOf(block, names, { extractor: importExtractor })));
  }
  return claims;
}

/** KG(I), for each claim: whether every study that it cites has that row. */
export function inInput(
  claims: readonly Claim[],
  markdown: string,
  studies: readonly Study[],
): boolean[] {
  const citations = new Citations(markdown, studies, "numbered");
  return claims.map(({ exposure, outcome, relation, sentence: { labels } }) => {
    const has = (label: string): boolean =>
      citations
        .studyOf(label)
        ?.findings.some(
          (row) =>
            row.exposure.name === exposure &&
            row.outcome.name === outcome &&
            [row.relation, relationOf(row)].includes(relation),
        ) ?? false;
    return labels.length > 0 && labels.every(has);
  });
}

/** KG(G), for each of the reference's pairs: whether it is stated. As in the paper, the relation's kind is not compared. */
export function inOutput(
  reference: readonly Relation[],
  claims: readonly Claim[],
  vocabulary: Vocabulary,
): boolean[] {
  const pairs = new Map(
    reference.map(({ exposure, outcome }) => [
      `${exposure.name}\n${outcome.name}`,
      [exposure.name, outcome.name] as const,
    ]),
  );
  const isAkin = (a: string, b: string): boolean =>
    exposuresInLine(a, b) || isAbout(a, b, vocabulary) || isAbout(b, a, vocabulary);
  return [...pairs.values()].map(([exposure, outcome]) =>
    claims.some((claim) => covers(outcome, claim.outcome) && isAkin(claim.exposure, exposure)),
  );
}
