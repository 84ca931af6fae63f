import { align } from "../text/align";
import { unwrapped } from "../text/spacing";
import { byPosition, cover, overlaps, whole, within, type Span } from "../text/span";
import { isContent, splitWords, type Word } from "../text/words";
import { quoted } from "./message";
import type { Finding, Passage } from "./result";
import { passageOf, type Indexed, type SourceIndex } from "./source-index";
import type { Assessment } from "./to-result";

/** Fewer words between quotation marks are as often a term or a nickname. */
const LEAST_WORDS = 3;
const SENTENCES_SEARCHED = 8;
/** The share of a quotation's words that may differ from a passage which is still its origin. */
const MOST_CHANGED = 0.5;
const CONFIDENCE = 0.8;
/** Many misquotations keep what was meant. */
const CHANGES_THE_SENSE = 0.3;

interface Origin {
  /** How many words differ. */
  readonly distance: number;
  /** The source's words in place of the quotation's, and the sentences that hold them. */
  readonly wording: string;
  readonly passage: Passage;
}

/** Adds a finding for each quotation that no source has word for word, in place of the reader's findings inside it. */
export function withMisquotations(
  read: Assessment,
  quotations: readonly Span[],
  index: SourceIndex,
): Assessment {
  const found = quotations.flatMap((quotation) => misquotation(quotation, index) ?? []);
  if (!found.length) return read;
  const others = read.findings.filter((finding) => !found.some((f) => overlaps(f, finding)));
  const findings = [...found, ...others].sort(byPosition);
  return { ...read, risk: 1 - (1 - read.risk) * (1 - CHANGES_THE_SENSE), findings };
}

function misquotation(quotation: Span, index: SourceIndex): Finding | undefined {
  const words = splitWords(quotation).filter(isSpoken);
  if (words.length < LEAST_WORDS) return undefined;
  const [origin] = searched(words, index)
    .map((sentence) => originAround(sentence, words, index))
    .sort((a, b) => a.distance - b.distance);
  if (origin?.distance === 0) return undefined;
  const span = within(quotation, cover(words));
  const evidence = origin ? [origin.passage] : [];
  const finding = { ...span, confidence: CONFIDENCE, evidence };
  if (!origin || origin.distance > MOST_CHANGED * words.length) {
    const message = `No source has the words ${quoted(span)}.`;
    return { ...finding, kind: "unsupported", message, fixes: [] };
  }
  // Whether the real wording fits the sentence around it is for the writer to see.
  const text = inCaseOf(span.text, origin.wording);
  const confidence = 1 - origin.distance / words.length;
  return {
    ...finding,
    kind: "contradicted",
    message: `The quotation differs from the source, which says ${quoted(whole(origin.wording), 200)}.`,
    fixes: [{ ...span, text, confidence, preferred: false, evidence }],
  };
}

/** A quotation of small words alone has no stem to look up, so every sentence is tried. */
function searched(words: readonly Word[], index: SourceIndex): readonly Indexed[] {
  const ranked = [...index.overlapWith(index.weigh(words))].sort(([, a], [, b]) => b - a);
  const [, best = 0] = ranked[0] ?? [];
  if (!words.some(isContent)) return index.sentences;
  return ranked.flatMap(([sentence, overlap], at) =>
    at < SENTENCES_SEARCHED || overlap === best ? [sentence] : [],
  );
}

function originAround(middle: Indexed, quotation: readonly Word[], index: SourceIndex): Origin {
  const { source: name } = middle.passage;
  const sentences = index.sentences
    .slice(Math.max(0, middle.position - 1), middle.position + 2)
    .filter(({ passage }) => passage.source === name);
  const words = sentences.flatMap((sentence) => index.wordsOf(sentence)).filter(isSpoken);
  const keys = (list: readonly Word[]): string[] => list.map(({ key }) => key);
  const own = keys(quotation);
  const alignment = align(own, keys(words));
  // "any more" is "anymore".
  const isRespaced = keys(words.slice(alignment.start)).join("").startsWith(own.join(""));
  const stretch = words.slice(alignment.start, alignment.end);
  // A small word at either end would only fill the place of one that was never said.
  const belongs = (word: Word): boolean => isContent(word) || own.includes(word.key);
  const aligned = stretch.slice(stretch.findIndex(belongs), stretch.findLastIndex(belongs) + 1);
  const range = aligned.length ? cover(aligned) : middle.passage;
  const source = index.sources.find((each) => each.name === name) ?? { name, text: "" };
  const holders = sentences.flatMap(({ passage }) => (overlaps(passage, range) ? [passage] : []));
  const document = whole(source.text);
  return {
    distance: isRespaced ? 0 : alignment.distance,
    wording: unwrapped(within(document, range).text),
    passage: passageOf(source, within(document, cover(holders))),
  };
}

/** A writer may change the case of a quotation's first letter. */
function inCaseOf(quotation: string, wording: string): string {
  const [own = ""] = quotation.split(/\s/);
  const isSame = wording.toLowerCase().startsWith(own.toLowerCase());
  return isSame ? own + wording.slice(own.length) : wording;
}

/** Punctuation is the writer's to change. */
function isSpoken({ key }: Word): boolean {
  return /[\p{L}\p{N}]/u.test(key);
}
