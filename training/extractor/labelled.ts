import type { LinkKind, PhraseType } from "../../src/core/studies/extract/extractor";
import type { Range, Span } from "../../src/core/text/span";

export interface Mark extends Range {
  /** The types that it may have: few sets tell them all apart. */
  readonly types: readonly PhraseType[];
}

/** A sentence with what one set knows about it. */
export interface Labelled {
  readonly sentence: Span;
  readonly marks: readonly Mark[];
  /** The types whose phrases the set may have left unmarked. */
  readonly open: readonly PhraseType[];
  /** The kinds that a link may have; none where the set does not say. `from` is absent for the unnamed treatment. */
  link(from: Mark | undefined, to: Mark): readonly LinkKind[];
}
