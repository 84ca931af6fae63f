import type { Location } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { reviewOf } from "../../core/review/review";
import { markupOf } from "../../workspace/file-names";
import type { Checked } from "../outcome";
import { toRange } from "../positions";
import { keyOf, type ReviewResult } from "./protocol";

const results = new WeakMap<Checked, ReviewResult>();

/** Made at the first request, since most checks are replaced before anyone looks. */
export function reviewResultOf(checked: Checked): ReviewResult {
  const result = results.get(checked) ?? arranged(checked);
  results.set(checked, result);
  return result;
}

function arranged(checked: Checked): ReviewResult {
  const { summary, sources, sentences, findings, accepted } = checked;
  const name = URI.parse(summary.uri).fsPath;
  const markup = markupOf(name, summary.languageId);
  const review = reviewOf({ name, text: summary.getText(), markup }, sources.files, checked);
  const locations: Record<string, Location> = {};
  for (const passage of [...sentences, ...findings, ...accepted].flatMap((s) => s.evidence)) {
    const source = sources.documentNamed(passage.source);
    if (source) locations[keyOf(passage)] = { uri: source.uri, range: toRange(source, passage) };
  }
  return { version: summary.version, review, locations };
}
