import { unwrapped } from "../text/spacing";
import { overlaps, whole } from "../text/span";
import { splitWords } from "../text/words";
import type { Finding, Result } from "./result";
import { toResult } from "./to-result";

/** A finding that the writer holds to be right, known by its words and not by its place. */
export interface Acceptance {
  readonly text: string;
  readonly sentence: string;
}

export interface Reviewed extends Result {
  readonly accepted: readonly Finding[];
}

/** An acceptance outlives an edit elsewhere in its sentence: so many words on each side must stay, and this share of all. */
const NEIGHBOURS = 2;
const KEPT = 0.75;

/** Sets accepted findings aside, from the risk and from fix-all too. */
export function withoutAccepted(
  result: Result,
  summary: string,
  acceptances: readonly Acceptance[],
): Reviewed {
  const accepted = result.findings.filter((finding) => {
    const found = acceptanceOf(finding, result);
    return acceptances.some((acceptance) => covers(acceptance, found));
  });
  if (!accepted.length) return { ...result, accepted };
  const sentences = result.sentences.map((sentence) => {
    const all = result.findings.filter((finding) => overlaps(sentence, finding));
    const findings = all.filter((finding) => !accepted.includes(finding));
    return { ...sentence, findings, risk: all.length && !findings.length ? 0 : sentence.risk };
  });
  return { ...toResult(summary, sentences), accepted };
}

export function acceptanceOf(
  finding: Finding,
  { sentences }: Pick<Result, "sentences">,
): Acceptance {
  const sentence = sentences.find((each) => overlaps(each, finding)) ?? finding;
  return { text: unwrapped(finding.text), sentence: unwrapped(sentence.text) };
}

/** Whether what was accepted once still stands for a finding. */
export function covers(stored: Acceptance, found: Acceptance): boolean {
  const text = wordsOf(found.text);
  if (placeOf(text, wordsOf(stored.text)) < 0) return false;
  const [then, now] = [wordsOf(stored.sentence), wordsOf(found.sentence)];
  const at = placeOf(text, now);
  const setting = now.slice(Math.max(0, at - NEIGHBOURS), at + text.length + NEIGHBOURS);
  const kept = now.filter((word) => then.includes(word)).length;
  return placeOf(setting, then) >= 0 && kept >= KEPT * Math.max(then.length, now.length);
}

function wordsOf(text: string): string[] {
  return splitWords(whole(text)).flatMap(({ key }) =>
    /[\p{L}\p{N}\p{Sc}%]/u.test(key) ? key : [],
  );
}

function placeOf(part: readonly string[], words: readonly string[]): number {
  return words.findIndex((_, at) => part.every((word, i) => words[at + i] === word));
}
