import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Range, Span } from "../core/text/span";
import { markupOf } from "../workspace/file-names";
import { pathOf } from "./file-uri";

const NAME = "sourcebound-disable-line";
const COMMENTS = { markdown: `<!-- ${NAME} -->`, latex: `% ${NAME}`, plain: `[${NAME}]` };
/** MDX has no HTML comments. */
const IN_MDX = `{/* ${NAME} */}`;

/**
 * The edits that turn checking off for the lines of a finding. The comment ends the line, since on
 * a line of its own it would split a paragraph, a list or a table.
 */
export function disableLines(summary: TextDocument, finding: Range): Span[] {
  const path = pathOf(summary.uri) ?? "";
  const markup = markupOf(path, summary.languageId);
  const comment = /\.mdx$/i.test(path) ? IN_MDX : COMMENTS[markup];
  const edits: Span[] = [];
  const last = summary.positionAt(finding.end).line;
  for (let { line } = summary.positionAt(finding.start); line <= last; line++) {
    const start = { line, character: 0 };
    const text = summary.getText({ start, end: { line: line + 1, character: 0 } }).trimEnd();
    // In Markdown, spaces or a backslash break the line only if they come last.
    const kept = markup === "markdown" ? text.replace(/\\$/, "") : text;
    const at = summary.offsetAt(start) + kept.length;
    if (kept) edits.push({ start: at, end: at, text: ` ${comment}` });
  }
  return edits;
}
