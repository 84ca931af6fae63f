import { anySpacing } from "../../text/spacing";
import { matches, overlaps, type Span } from "../../text/span";
import { outcomesIn, type Written } from "../document/read-document";
import { AGREEMENT_WORDS } from "../lexicon";
import { isAmong, unique } from "../lists";
import { capitalized, escaped, listed, unescaped } from "../phrases";
import { joinedVerdictIn } from "../realize/joined-verdict";
import { isBareVerdict, operatorOf } from "../realize/operator-of";
import { realize, type Voice } from "../realize/realize";
import type { Claim } from "./claims";
import type { Outdated } from "./outdated";
import type { Change } from "./revise-block";

/** The edits that take back what a sentence says about the evidence, where that no longer holds. */
export async function retraction(
  sentence: Written,
  { block, claims }: Outdated,
  changes: readonly Change[],
  voice: Voice,
): Promise<Span[]> {
  const { wording, text } = sentence;
  const before = block[block.indexOf(sentence) - 1];
  const removal = before
    ? { start: before.end, end: sentence.end, text: "" }
    : { start: sentence.start, end: block[1]?.start ?? sentence.end, text: "" };
  const own = claims.filter((claim) => claim.sentence === sentence);
  const touching = (some: readonly Claim[]): Change[] =>
    changes.filter((change) => change.claims.some((claim) => some.includes(claim)));

  if (!wording) {
    const overturning = touching(own.length ? own : claims).filter(
      ({ operator }) => operator !== operatorOf(text),
    );
    const isBare = own.length === 0 && isBareVerdict(sentence.claim.text);
    if (
      isBare &&
      overturning.length &&
      /\b(?:one|single)\b/.test(text) &&
      operatorOf(text) === "under-reported"
    )
      return [removal];
    if (!overturning.some(({ conflict }) => conflict)) return [];
    const softened = softenings(sentence);
    return isBare && operatorOf(text) === "agreement" ? [removal] : softened;
  }
  const { verdict, statement, citation } = wording;
  if (!verdict) return [];
  const scope =
    verdict.scope &&
    outcomesIn(
      verdict.scope,
      claims.map(({ outcome }) => escaped(outcome)),
    ).map(unescaped);
  const isInScope = ({ outcome, sentence: { labels } }: Claim): boolean =>
    !scope ||
    (scope.includes(outcome) && (labels.length === 0 || labels.some(isAmong(sentence.labels))));
  const covered = claims.filter(
    (claim) => claim.sentence.start <= sentence.start && isInScope(claim),
  );
  const overturned = touching(covered).flatMap((change) => change.claims);
  if (overturned.length === 0) return [];
  const rest = unique(
    covered.filter((claim) => !overturned.includes(claim)).map(({ outcome }) => escaped(outcome)),
  );
  if (statement) {
    const joined = joinedVerdictIn(sentence);
    return joined && !(rest.length && joined.kind === "partial") ? [joined.removal] : [];
  }
  if (rest.length === 0) return [removal];
  const narrowed = await realize(
    { verdict: { ...verdict, scope: listed(rest) }, citation },
    rest,
    0,
    voice,
  );
  return [{ start: sentence.start, end: sentence.end, text: narrowed.text }];
}

function softenings(sentence: Written): Span[] {
  const edits = AGREEMENT_WORDS.flatMap(([words, instead]) =>
    matches(sentence, anySpacing(new RegExp(words, "gi"))).map((found) => ({
      ...found,
      text: found.start === sentence.start ? capitalized(instead) : instead,
    })),
  );
  return edits.filter((edit, at) => !edits.slice(0, at).some((other) => overlaps(other, edit)));
}
