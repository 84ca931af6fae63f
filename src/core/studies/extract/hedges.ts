import { isAkin } from "./arms";
import type { NamedLink, ReadSentence } from "./mentions";

const HEDGE =
  /\b(?:may|might|could|possibly|potential(?:ly)?|promising|promise|(?:is|are) expected to)\b/;

/**
 * Tells a conclusion that goes past its study. "May lower" counts only for an outcome that the study
 * looked at and states no plain result for, so that a hope never outweighs a null result.
 */
export function isSpeculation(
  link: NamedLink,
  sentence: ReadSentence,
  sentences: readonly ReadSentence[],
): boolean {
  if (!isHedged(link, sentence)) return false;
  const own = sentences.filter(({ role }) => role !== "background");
  const isAnswered = own.some(
    (other) =>
      other.role === "results" &&
      other.links.some(
        (plain) =>
          plain.kind !== "versus" &&
          plain.to.name === link.to.name &&
          (!plain.from || !link.from || isAkin(plain.from, link.from)) &&
          !isHedged(plain, other),
      ),
  );
  const described = own.filter(({ role }) => role !== "conclusion");
  const isStudied = described.some(({ phrases }) => phrases.some((one) => isAkin(one, link.to)));
  return isAnswered || (described.length > 0 && !isStudied);
}

function isHedged({ from, to, kind }: NamedLink, { text, start }: ReadSentence): boolean {
  return kind !== "contain" && HEDGE.test(text.slice(0, Math.max(from?.end ?? 0, to.end) - start));
}
