/** The request behind the Review view. The extension imports this file too. */
import type { Location } from "vscode-languageserver";
import type { Passage } from "../../core/check/result";
import type { Review } from "../../core/review/review";

/** With `{ uri }`. It waits for a running check, and gives null if the text is not checked. */
export const REVIEW_METHOD = "sourcebound/review";

export interface ReviewResult {
  /** The version of the summary in which the offsets count. */
  readonly version: number;
  readonly review: Review;
  /** Where each passage is, by `keyOf`. */
  readonly locations: Readonly<Record<string, Location>>;
}

export function keyOf({ source, start, end }: Passage): string {
  return `${start}-${end} ${source}`;
}
