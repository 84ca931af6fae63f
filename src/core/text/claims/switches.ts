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
  const offLines = new Set<number>();
  let offFrom: number | undefined;
  // Empty lines are passed over, since formatters put one after a comment.
  const lines = switches.length ? matches(whole(text), /\S.*/g) : [];
  let line = 0;
  const lineAt = (offset: number): number => {
    while ((lines[line]?.end ?? Infinity) < offset) line++;
    return line;
  };
  for (const comment of switches) {
    const name = new RegExp(NAME).exec(comment.text)?.[0];
    if (name === "sourcebound-disable-line") offLines.add(lineAt(comment.start));
    else if (name === "sourcebound-disable-next-line") offLines.add(lineAt(comment.end) + 1);
    else if (name === "sourcebound-disable") offFrom ??= comment.end;
    else if (offFrom !== undefined) {
      ranges.push({ start: offFrom, end: comment.start });
      offFrom = undefined;
    }
  }
  if (offFrom !== undefined) ranges.push({ start: offFrom, end: text.length });
  return [...ranges, ...lines.filter((_, at) => offLines.has(at))];
}
