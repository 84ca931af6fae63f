import type { LocationLink, Position } from "vscode-languageserver";
import { evidenceAt, sentenceAt } from "../../core/review/review";
import type { Checked } from "../outcome";
import { toRange } from "../positions";
import { keyOf } from "./protocol";
import { reviewResultOf } from "./review-result";

/** The best passage alone: given several, an editor asks which one instead of going there. */
export function definitionAt(checked: Checked, position: Position): LocationLink | undefined {
  const { summary } = checked;
  const { review, locations } = reviewResultOf(checked);
  const offset = summary.offsetAt(position);
  const sentence = sentenceAt(review, offset);
  if (!sentence) return undefined;
  // A link's address or a citation key has a target of its own.
  const isMarkup = (at: number): boolean =>
    /\s/.test(sentence.text.charAt(at - sentence.start)) && /\S/.test(summary.getText().charAt(at));
  if (isMarkup(offset) && isMarkup(offset - 1)) return undefined;
  const [best] = evidenceAt(sentence, offset);
  const location = best && locations[keyOf(best)];
  return (
    location && {
      originSelectionRange: toRange(summary, sentence),
      targetUri: location.uri,
      targetRange: location.range,
      targetSelectionRange: location.range,
    }
  );
}
