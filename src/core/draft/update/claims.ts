import { isExposure, relationIn, type Extractor } from "../../studies/extract/extractor";
import { readSentence } from "../../studies/extract/mentions";
import type { Relation } from "../../studies/study";
import { unwrapped } from "../../text/spacing";
import { whole } from "../../text/span";
import { outcomesIn, type Block, type Written } from "../document/read-document";
import { comparatorIn } from "../plan/statements";
import type { Statement } from "../realize/wording";
import type { SummaryNames } from "./summary-names";

/** What a sentence of an old summary says on one pair. */
export interface Claim extends Pick<Relation, "relation" | "trend"> {
  readonly exposure: string;
  readonly outcome: string;
  readonly comparator?: string;
  readonly sentence: Written;
}

export interface ClaimReader {
  /** Called only for a sentence that is not worded as a draft's. */
  readonly extractor: () => Promise<Pick<Extractor, "read">>;
  readonly signal?: AbortSignal;
}

/** The claims of a paragraph. */
export async function claimsOf(
  block: Block,
  { known, topic, ofPhrase, ofPrinted }: SummaryNames,
  reader: ClaimReader,
): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const sentence of block) {
    const { statement, wording } = sentence;
    if (wording && !wording.statement) continue;
    const comparator = comparatorIn(statement?.rider ?? "");
    const found = statement
      ? outcomesIn(statement.pair.outcome, known).flatMap((outcome) =>
          relationsOf(statement).map((said) => ({
            ...said,
            exposure: ofPrinted(statement.pair.exposure),
            outcome: ofPrinted(outcome),
            comparator: comparator && ofPrinted(comparator),
          })),
        )
      : await extracted(sentence, claims.at(-1)?.exposure ?? topic, ofPhrase, reader);
    claims.push(...found.map((claim) => ({ ...claim, sentence })));
  }
  return claims;
}

function relationsOf({ result, rider }: Statement): Pick<Claim, "relation" | "trend">[] {
  if (result === "varied" || result === "alike")
    return [{ relation: "increase" }, { relation: "decrease" }];
  const trend = (["increase", "decrease"] as const).find((way) => rider.endsWith(` ${way}`));
  return [
    { relation: result, trend },
    ...(rider.endsWith("every analysis") ? [{ relation: "unclear" } as const] : []),
  ];
}

/** "It also lowers cholesterol" speaks of the exposure before it, or of the summary's topic. */
async function extracted(
  { claim }: Written,
  before: string | undefined,
  name: (text: string) => string,
  { extractor, signal }: ClaimReader,
): Promise<Omit<Claim, "sentence">[]> {
  const line = whole(unwrapped(claim.text));
  const reading = await (await extractor()).read(line, signal);
  const { links, phrases } = readSentence({ ...line, role: "conclusion" }, reading, name, false);
  return links.flatMap(({ from, to, kind }) => {
    const exposure = from?.name ?? phrases.find(isExposure)?.name ?? before;
    if (kind === "versus" || !exposure) return [];
    return { exposure, outcome: to.name, ...relationIn(kind) };
  });
}
