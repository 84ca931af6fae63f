import type { Span } from "../text/span";
import { splitWords, type Word } from "../text/words";
import { explain } from "./explain";
import { judge, type Context } from "./judge";
import { nearestPassages } from "./nearest";
import type { Thresholds } from "./reader";
import { findReplacements } from "./replacements";
import type { Passage } from "./result";
import { stemsOf, type SourceIndex } from "./source-index";
import { findSuspects } from "./suspects";
import type { Assessment } from "./to-result";

/** Finds what the sources do not support in one sentence. */
export async function checkSentence(sentence: Span, context: Context): Promise<Assessment> {
  const { index, reader } = context;
  const originals = copiedFrom(sentence, index);
  if (originals) return { risk: 0, findings: [], evidence: originals };
  const judgement = await judge(sentence, context);
  const { contrast, flag, confirm, spread } = reader.thresholds;
  const evidence = nearestPassages(judgement.pair);
  const clean = { risk: calibrated(judgement.score, reader.thresholds), findings: [], evidence };
  const { contradicted, silent } = judgement.reading;
  const isMild = judgement.score < flag;
  if (isMild && contradicted < contrast) return clean;

  // A mild doubt stands only if another name or value from the source reads clearly better.
  const suspects = findSuspects(
    judgement,
    silent > contradicted && !isMild ? spread.silent : spread.contradicted,
  ).filter(({ target }) => !isMild || target?.type);
  const replacements = await findReplacements(suspects, judgement, context);
  const risk = calibrated(Math.max(judgement.score, flag), reader.thresholds);
  const worst = Math.max(...suspects.map(({ doubt }) => doubt));
  const findings = suspects
    .map((suspect, at) =>
      explain(suspect, replacements[at] ?? [], judgement, (risk * suspect.doubt) / worst, index),
    )
    .filter(({ fixes: [best] }) => !isMild || (best?.text && best.confidence >= confirm));
  return findings.length ? { risk, findings, evidence } : clean;
}

/** A source sentence, word for word, needs no reading. Nor does a sentence of only small words. */
function copiedFrom(sentence: Span, index: SourceIndex): Passage[] | undefined {
  const words = splitWords(sentence);
  const [rarest] = [...stemsOf(words)].sort((a, b) => index.rarity(b) - index.rarity(a));
  if (!rarest) return [];
  const own = wording(words);
  const original = index.holding(rarest).find((other) => wording(index.wordsOf(other)) === own);
  return original && [original.passage];
}

function wording(words: readonly Word[]): string {
  return words
    .flatMap(({ key }) => (/^[.,"'*_#]$/.test(key) ? [] : key))
    .join(" ")
    .replace(/^(?:-|•) /, "");
}

function calibrated(score: number, { calibration: { slope, intercept } }: Thresholds): number {
  return 1 / (1 + Math.exp(-intercept) * (1 / Math.min(score, 0.9999) - 1) ** slope);
}
