import { indexNames, type NameIndex } from "../text/names";
import { findValues } from "../text/values/find-values";
import type { Value } from "../text/values/value";
import { splitSentences } from "../text/sentences";
import type { Span } from "../text/span";
import { isContent, splitWords, type Word } from "../text/words";
import type { Passage, Source } from "./result";

/** A sentence of a source. */
export interface Indexed {
  readonly passage: Passage;
  /** Its place among the sentences of all the sources. */
  readonly position: number;
}

/** A value, where a source states it. */
export interface Stated {
  readonly value: Value;
  readonly sentence: Indexed;
}

/** The sentences of a summary's sources, searchable by word stem. */
export class SourceIndex {
  readonly sentences: Indexed[] = [];
  private readonly postings = new Map<string, Indexed[]>();
  private readonly words = new WeakMap<Indexed, readonly Word[]>();

  private statedValues?: readonly Stated[];
  private nameIndex?: NameIndex;

  constructor(readonly sources: readonly Source[]) {
    for (const source of sources) {
      splitSentences(source.text).forEach((span) => {
        const passage = passageOf(source, span);
        const sentence = { passage, position: this.sentences.length };
        this.sentences.push(sentence);
        for (const stem of stemsOf(splitWords(span))) {
          const holders = this.postings.get(stem);
          if (holders) holders.push(sentence);
          else this.postings.set(stem, [sentence]);
        }
      });
    }
  }

  /** The sentences that hold a content word with this stem. */
  holding(stem: string): readonly Indexed[] {
    return this.postings.get(stem) ?? [];
  }

  /** Inverse sentence frequency: how much finding this stem says about a sentence. */
  rarity(stem: string): number {
    return Math.log(1 + this.sentences.length / Math.max(1, this.holding(stem).length));
  }

  get values(): readonly Stated[] {
    return (this.statedValues ??= this.sentences.flatMap((sentence) =>
      findValues(sentence.passage, splitWords(sentence.passage)).map((value) => ({
        value,
        sentence,
      })),
    ));
  }

  get names(): NameIndex {
    return (this.nameIndex ??= indexNames(this.sentences.map(({ passage }) => passage)));
  }

  /** Each stem of a claim, with its rarity. */
  weigh(claim: readonly Word[]): Map<string, number> {
    return new Map([...stemsOf(claim)].map((stem) => [stem, this.rarity(stem)]));
  }

  /** The weight that each sentence shares, for those that share any or have a bonus. */
  overlapWith(
    weights: ReadonlyMap<string, number>,
    bonuses?: ReadonlyMap<Indexed, number>,
  ): Map<Indexed, number> {
    const overlap = new Map(bonuses);
    for (const [stem, weight] of weights) {
      for (const sentence of this.holding(stem))
        overlap.set(sentence, (overlap.get(sentence) ?? 0) + weight);
    }
    return overlap;
  }

  /** Words are kept only for sentences that serve as evidence, which in a long source are few. */
  wordsOf(sentence: Indexed): readonly Word[] {
    const words = this.words.get(sentence) ?? splitWords(sentence.passage);
    this.words.set(sentence, words);
    return words;
  }
}

export function passageOf({ name, pageStarts }: Source, { start, end, text }: Span): Passage {
  const page = pageStarts && Math.max(1, pageStarts.findLastIndex((first) => first <= start) + 1);
  return { source: name, start, end, text, ...(page && { page }) };
}

export function stemsOf(words: readonly Word[]): Set<string> {
  return new Set(words.filter(isContent).map((word) => word.stem));
}
