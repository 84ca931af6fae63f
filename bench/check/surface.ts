import { entitiesOf, type Entity } from "../../src/core/check/entities";
import { pairWithEvidence } from "../../src/core/check/pair";
import type { Reader } from "../../src/core/check/reader";
import { SourceIndex, stemsOf } from "../../src/core/check/source-index";
import { findClaims } from "../../src/core/text/claims";
import { splitWords } from "../../src/core/text/words";
import type { Detected } from "./detection";
import type { Row } from "./rows";

/**
 * The detector of Chen et al.: a name or quantity is an error if the source has no similar surface
 * form. The reader only tags, and sees no evidence. The risk is the number of such entities.
 */
export async function bySurface(rows: readonly Row[], reader: Reader): Promise<Detected[]> {
  const detected: Detected[] = [];
  let index = new SourceIndex([]);
  for (const row of rows) {
    if (index.sources[0]?.text !== row.source)
      index = new SourceIndex([{ name: row.id, text: row.source }]);
    const isAbsent = (entity: Entity): boolean =>
      [...stemsOf(splitWords(entity))].some((stem) => !index.holding(stem).length);
    const findings: Entity[] = [];
    for (const claim of findClaims(row.summary, "markdown")) {
      const pair = pairWithEvidence(claim, index, splitWords(claim), []);
      const { claimTags } = await reader.read(pair);
      findings.push(...entitiesOf(claim, pair.claim, claimTags).filter(isAbsent));
    }
    detected.push({ ...row, result: { risk: findings.length, findings } });
  }
  return detected;
}
