import { conceptNamer, type Vocabulary } from "../../studies/concepts";
import { isExposure, type Extractor } from "../../studies/extract/extractor";
import { readSentence } from "../../studies/extract/mentions";
import type { Relation } from "../../studies/study";
import { outcomesIn, type Block, type Written } from "../document/read-document";
import { unescaped } from "../phrases";
import type { Statement } from "../realize/wording";

/** What a sentence of an old summary says on one pair. */
export interface Claim extends Pick<Relation, "relation" | "trend"> {
  readonly exposure: string;
  readonly outcome: string;
  readonly sentence: Written;
}

export interface ClaimReader {
  /** Called only for a sentence that is not worded as a draft's. */
  readonly extractor: () => Promise<Pick<Extractor, "read">>;
  readonly vocabulary: Vocabulary;
  readonly signal?: AbortSignal;
}

/** The claims of a paragraph. `known` are the names that the studies use, as a draft prints them. */
export async function claimsOf(
  block: Block,
  known: readonly string[],
  reader: ClaimReader,
): Promise<Claim[]> {
  const name = conceptNamer(block.map(({ claim }) => claim.text).join(" "), reader.vocabulary);
  const named = (printed: string): string => {
    const own = known.find((one) =>
      [printed, printed.replace(/^an? /i, "")].some(
        (form) => form.toLowerCase() === one.toLowerCase(),
      ),
    );
    return own ? unescaped(own) : name(unescaped(printed));
  };
  const claims: Claim[] = [];
  for (const sentence of block) {
    const { statement, wording } = sentence;
    if (wording && !wording.statement) continue;
    const found = statement
      ? outcomesIn(statement.pair.outcome, known).flatMap((outcome) =>
          relationsOf(statement).map((said) => ({
            ...said,
            exposure: named(statement.pair.exposure),
            outcome: named(outcome),
          })),
        )
      : await extracted(sentence, claims.at(-1)?.exposure, name, reader);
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

/** "It also lowers cholesterol" speaks of the exposure before it. */
async function extracted(
  { claim }: Written,
  before: string | undefined,
  name: (text: string) => string,
  { extractor, signal }: ClaimReader,
): Promise<Omit<Claim, "sentence">[]> {
  const reading = await (await extractor()).read(claim, signal);
  const { links, phrases } = readSentence({ ...claim, role: "conclusion" }, reading, name, false);
  return links.flatMap(({ from, to, kind }) => {
    const exposure = from?.name ?? phrases.find(isExposure)?.name ?? before;
    if (kind === "versus" || !exposure) return [];
    const [relation, trend] = kind.split("-") as [Claim["relation"], Claim["trend"]];
    return { exposure, outcome: to.name, relation, trend };
  });
}
