import { FUNCTION_WORDS } from "../text/lexicon";
import { unwrapped } from "../text/spacing";
import { within, type Span } from "../text/span";
import { splitWords } from "../text/words";
import type { Candidate } from "./candidates";
import type { Finding } from "./result";
import { stemsOf, type SourceIndex } from "./source-index";
import type { Suspect } from "./suspects";

const LONGEST_QUOTATION = 60;

/** One sentence for the writer, such as `The source says "27 cracked beams", not "72".` */
export function messageFor(
  suspect: Suspect,
  kind: Finding["kind"],
  best: Candidate | undefined,
  index: SourceIndex,
): string {
  const [says, doesNot] =
    index.sources.length > 1
      ? ["The sources say", "The sources do not"]
      : ["The source says", "The source does not"];
  if (best)
    return `${says} ${quoted(withItsNoun(best))}, not ${quoted(suspect.target ?? suspect)}.`;
  const stems = [...stemsOf(splitWords(suspect))];
  const isAbsent = stems.length > 0 && stems.every((stem) => !index.holding(stem).length);
  if (isAbsent && suspect.target?.type) return `${doesNot} mention ${quoted(suspect)}.`;
  return `${doesNot} ${kind === "contradicted" ? "agree with" : "support"} ${quoted(suspect)}.`;
}

/** A bare count means little alone. After an adverb, its noun is too far to reach. */
function withItsNoun({ original, evidence }: Candidate): Span {
  if (!/^(?!\d{4}$)[\d,]+$/.test(original.text)) return original;
  const rest = within(evidence, { start: original.end, end: evidence.end });
  let { end } = original;
  for (const word of splitWords(rest).slice(0, 2)) {
    if (!/^\p{Ll}(?!.*ly$)/u.test(word.text) || FUNCTION_WORDS.has(word.key)) break;
    end = word.end;
  }
  return within(evidence, { start: original.start, end });
}

export function quoted({ text }: Pick<Span, "text">, longest = LONGEST_QUOTATION): string {
  const line = unwrapped(text);
  return `"${line.length > longest ? line.slice(0, longest).replace(/\s\S*$/, "") + "…" : line}"`;
}
