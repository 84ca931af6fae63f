import type { EntityType } from "../../src/core/check/entities";
import type { Range } from "../../src/core/text/span";

export interface MarkedSpan extends Range {
  readonly kind: string;
  readonly replacement?: string;
}

/** A source and a summary, with whatever labels its set has. */
export interface Row {
  readonly id: string;
  readonly set: string;
  readonly source: string;
  readonly summary: string;
  readonly system?: string;
  readonly faithful?: boolean;
  readonly score?: number;
  readonly label?: string | number;
  readonly spans?: readonly MarkedSpan[];
  readonly other_spans?: readonly Range[];
  readonly corrected?: string;
  /** The id of the faithful row that this one is a minimal edit of. */
  readonly pair?: string;
  /** Added by `tag.py`. */
  readonly tags?: Partial<
    Record<"source" | "summary" | "corrected", readonly (Range & { readonly type: EntityType })[]>
  >;
}
