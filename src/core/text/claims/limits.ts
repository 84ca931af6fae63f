import { InputError } from "../../input-error";

/** Past these, the time that the Markdown parser takes grows with the square of the text. */
const DEEPEST = 40;
const MOST_MARKS = 5000;

const BULLET = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]`;
/** A level opens with a mark, or goes on under an indented one. A rule such as `- - -` opens none. */
const TOO_DEEP = new RegExp(
  String.raw`^(?![-* \t]*$)(?:(?:[ \t]*(?:>|${BULLET})){${DEEPEST + 1}}|[ \t]{${4 * DEEPEST},}${BULLET})`,
  "m",
);
const NEW_PARAGRAPH = new RegExp(String.raw`\n[ \t>]*(?:\r?\n|${BULLET})`);
const MARK = /[[\]<\n]|\*+|_+|`+/g;

export function refuseTangledMarkdown(text: string): void {
  if (TOO_DEEP.test(text))
    throw new InputError(`The summary nests lists or quotations more than ${DEEPEST} deep.`);
  if (text.split(NEW_PARAGRAPH).some((part) => (part.match(MARK)?.length ?? 0) > MOST_MARKS)) {
    throw new InputError(
      `A paragraph has more than ${MOST_MARKS.toLocaleString("en")} lines and Markdown marks; divide it with empty lines.`,
    );
  }
}
