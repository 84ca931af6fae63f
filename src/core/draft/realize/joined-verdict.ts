import { matches, type Span } from "../../text/span";
import { withArticle } from "../phrases";
import { JOINED_VERDICTS } from "./grammar";
import type { VerdictKind } from "./wording";

/** A verdict that a statement gives in passing, as in "a single trial" or ", so the evidence is mixed". */
interface JoinedVerdict {
  readonly kind: VerdictKind;
  /** The edit that leaves the bare statement. */
  readonly removal: Span;
}

export function joinedVerdictIn(sentence: Span): JoinedVerdict | undefined {
  for (const { kind, pattern, instead } of JOINED_VERDICTS) {
    const [found] = matches(sentence, pattern);
    if (!found) continue;
    if (kind !== "few") return { kind, removal: { ...found, text: instead } };
    const next = sentence.text.slice(found.end - sentence.start).trimStart();
    const article = withArticle(next).startsWith("an ") ? "n" : "";
    return { kind, removal: { ...found, text: article } };
  }
  return undefined;
}
