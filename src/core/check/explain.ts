import { deletable } from "./deletion";
import type { Judgement } from "./judge";
import { messageFor } from "./message";
import { nearestPassages } from "./nearest";
import type { Replacement } from "./replacements";
import type { Finding, Fix } from "./result";
import type { SourceIndex } from "./source-index";
import type { Suspect } from "./suspects";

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
  const evidence = [...new Set([...(best ? [best.evidence] : []), ...nearestPassages(pair)])];
  const fixes = replacements.map((r): Fix => ({
    ...r.edit,
    confidence: r.confidence,
    preferred: r.preferred,
    evidence: [r.evidence],
  }));
  const deletion = best ? undefined : deletable(suspect, pair);
  if (deletion) {
    const { start, end } = deletion;
    fixes.push({ start, end, text: "", confidence: confidence / 2, preferred: false, evidence });
  }
  const { start, end, text, target } = suspect;
  const message = messageFor(suspect, kind, best, index);
  return { start, end, text, kind, entityType: target?.type, confidence, message, evidence, fixes };
}
