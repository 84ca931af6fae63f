import { matches, whole, type Range, type Span } from "../span";

const NAME = String.raw`sourcebound-(?:disable(?:-next)?-line|disable|enable)(?![\w-])`;
/** A comment in the manner of Markdown, MDX, LaTeX or a script, or in brackets. A reason may follow the name. */
export const SWITCH = new RegExp(
  [
    String.raw`<!--\s*${NAME}[^]{0,500}?-->`,
    String.raw`\{/\*\s*${NAME}.{0,500}?\*/\}`,
    String.raw`(?<!\\)(?:%{1,3}|#|//)[ \t]*${NAME}.*`,
    String.raw`\[${NAME}[^\]\n]{0,500}\]`,
    String.raw`^[ \t]*${NAME}[ \t]*$`,
  ].join("|"),
  "gm",
);

/** The comments that turn checking off and on. */
export function findSwitches(text: string): Span[] {
  return text.includes("sourcebound-") ? matches(whole(text), SWITCH) : [];
}

/** The lines and blocks that these comments turn off. */
export function turnedOff(text: string, switches: readonly Span[]): Range[] {
  const ranges: Range[] = [];
  let offFrom: number | undefined;
  for (const comment of switches) {
    const name = new RegExp(NAME).exec(comment.text)?.[0];
    if (name === "sourcebound-disable-line") ranges.push(lineAt(text, comment.start));
    else if (name === "sourcebound-disable-next-line") ranges.push(lineAfter(text, comment.end));
    else if (name === "sourcebound-disable") offFrom ??= comment.end;
    else if (offFrom !== undefined) {
      ranges.push({ start: offFrom, end: comment.start });
      offFrom = undefined;
    }
  }
  return offFrom === undefined ? ranges : [...ranges, { start: offFrom, end: text.length }];
}

function lineAt(text: string, offset: number): Range {
  const start = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return { start, end: start + text.slice(start).search(/[\r\n]|$/) };
}

/** Empty lines are passed over, since formatters put one after a comment. */
function lineAfter(text: string, offset: number): Range {
  const end = offset + text.slice(offset).search(/[\r\n]|$/);
  const gap = text.slice(end).search(/\S/);
  return gap < 0 ? { start: end, end } : lineAt(text, end + gap);
}
