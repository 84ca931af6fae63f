import { InputError } from "../../input-error";
import type { Span } from "../../text/span";
import type { Mention, MentionType, Relation, RelationKind } from "../study";
import { type Concept, conceptNamed } from "./concept-list";
import { writtenMention } from "./locate";

/** The cells that the writer changed. An empty string blanks one. */
export interface RowCells {
  readonly exposure?: string;
  readonly outcome?: string;
  readonly comparator?: string;
  readonly relation?: RelationKind;
  readonly trend?: Relation["trend"] | "";
  readonly effect?: string;
  readonly quote?: Span;
}

/** A row as the writer has it: `old`, if any, with the changed cells. */
export function writtenRow(
  cells: RowCells,
  old: Relation | undefined,
  concepts: readonly Concept[],
): Relation {
  const { relation, trend, effect, quote } = { ...old, ...cells };
  if (!relation || !quote) throw new InputError("A row needs a relation and a quote.");
  const mention = (
    role: "exposure" | "outcome" | "comparator",
    likelyType: MentionType,
  ): Mention | undefined => {
    const typed = cells[role]?.trim();
    if (typed === undefined) return old?.[role];
    if (!typed) return undefined;
    const known = conceptNamed(typed, concepts);
    return writtenMention(
      known?.name ?? typed,
      known?.type ?? old?.[role]?.type ?? likelyType,
      quote,
    );
  };
  const exposure = mention("exposure", "other");
  const outcome = mention("outcome", relation === "contain" ? "nutrition" : "condition");
  const comparator = mention("comparator", "other");
  if (!exposure || !outcome) throw new InputError("A row needs an exposure and an outcome.");
  return {
    exposure,
    outcome,
    ...(comparator && { comparator }),
    relation,
    ...(relation === "unclear" && trend && { trend }),
    ...(effect && { effect }),
    confidence: 1,
    quote,
  };
}
