import type { VNode } from "preact";
import type { Verdict } from "../../core/studies/table/overview";

const SIGNS: Readonly<Record<Verdict, string>> = {
  increase: "▲",
  decrease: "▼",
  unclear: "○",
  mixed: "±",
  other: "■",
};

/** A shape with each colour, for those who cannot tell the colours apart. */
export function Sign({ verdict }: { verdict: Verdict }): VNode {
  return (
    <span class={`sign ${verdict}`} aria-hidden>
      {SIGNS[verdict]}
    </span>
  );
}
