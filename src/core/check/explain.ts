import { contains, overlaps, within, type Span } from "../text/span";
import { isContent } from "../text/words";
import { deletable } from "./deletion";
import type { Judgement } from "./judge";
import type { Replacement } from "./replacements";
import type { Finding, Fix, Passage } from "./result";
import type { SourceIndex } from "./source-index";
import type { Suspect } from "./suspects";

const QUOTED = 60;

/** Puts a suspect to the writer: what is wrong, the evidence, and what can be done. */
export function explain(
  suspect: Suspect,
  replacements: readonly Replacement[],
  { pair, reading }: Judgement,
  confidence: number,
  index: SourceIndex,
): Finding {
  const [best] = replacements;
  const kind = best || reading.contradicted > reading.silent ? "contradicted" : "unsupported";
  const nearest = pair.evidence
    .filter(({ rank }) => rank < 2)
    .sort((a, b) => a.rank - b.rank)
    .map(({ sentence }) => sentence.passage);
  const evidence: Passage[] = [...new Set([...(best ? [best.evidence] : []), ...nearest])].slice(
    0,
    2,
  );
  const deletion = best ? undefined : deletable(suspect, pair);
  const fixes: Fix[] = deletion
    ? [
        {
          start: deletion.start,
          end: deletion.end,
          text: "",
          confidence: confidence / 2,
          preferred: false,
          evidence,
        },
      ]
    : replacements.map((r) => ({
        ...r.edit,
        confidence: r.confidence,
        preferred: r.preferred,
        evidence: [r.evidence],
      }));

  const words = pair.claim.filter((word) => overlaps(suspect, word) && isContent(word));
  const isAbsent = words.length > 0 && words.every((word) => !index.holding(word.stem).length);
  const source =
    index.sources.length > 1
      ? { name: "The sources", s: "", does: "do" }
      : { name: "The source", s: "s", does: "does" };
  const message = best
    ? `${source.name} say${source.s} ${quoted(withItsNoun(best, index))}, not ${quoted(suspect.target ?? suspect)}.`
    : kind === "contradicted" && !(isAbsent && suspect.target?.type)
      ? `${source.name} ${source.does} not agree with ${quoted(suspect)}.`
      : `${source.name} ${source.does} not ${isAbsent ? "mention" : "support"} ${quoted(suspect)}.`;
  const { start, end, text, target } = suspect;
  return { start, end, text, kind, entityType: target?.type, confidence, message, evidence, fixes };
}

/** A bare count means little alone: "27 cracked beams". */
function withItsNoun({ original, evidence }: Replacement, index: SourceIndex): Span {
  const sentence = index.sentences.find(({ passage }) => passage === evidence);
  if (!sentence || !/^(?!\d{4}$)[\d,]+$/.test(original.text)) return original;
  const following = index
    .wordsOf(sentence)
    .filter((word) => !contains(original, word) && word.start >= original.end)
    .slice(0, 2);
  const stop = following.findIndex((word) => !isContent(word) || !/^\p{Ll}/u.test(word.text));
  return within(evidence, {
    start: original.start,
    end: (stop < 0 ? following : following.slice(0, stop)).at(-1)?.end ?? original.end,
  });
}

function quoted({ text }: Span): string {
  const line = text.replace(/\s+/g, " ");
  return `"${line.length > QUOTED ? line.slice(0, QUOTED).replace(/\s\S*$/, "") + "…" : line}"`;
}
