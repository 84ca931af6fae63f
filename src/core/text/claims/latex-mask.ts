import { blanked, spaces } from "./blank";
import { SPELLED, spelledOut } from "./latex-spelling";

/** An argument in braces, with up to four more levels of them inside. */
export const GROUP = [1, 2, 3, 4].reduce(
  (inner) => String.raw`\{(?:[^{}\\]|\\[^]|${inner})*\}`,
  String.raw`\{(?:[^{}\\]|\\[^])*\}`,
);
export const OPTIONS = String.raw`(?:\[[^\]]{0,200}\])*`;
/** After an odd number of backslashes, a sign is only a sign. */
const UNESCAPED = String.raw`(?<!(?<!\\)\\(?:\\\\){0,4})`;

const environment = (names: string): string =>
  String.raw`\\begin\s*\{(${names})(\*?)\}[^]*?(?:\\end\s*\{\1\2\}|$)`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "g");

export const VERBATIM = pattern(
  environment("[vV]erbatim|lstlisting|minted|comment"),
  String.raw`\\(?:verb\*?|lstinline)([^\w\s{[]).*?\3`,
);

/** In one pass, since each may hold the opening of another. An address may hold a percent sign. */
const UNREAD = pattern(
  VERBATIM.source,
  String.raw`\\(?:url|href|doi|path)\s*\{[^{}\n]*\}`,
  String.raw`${UNESCAPED}%.*`,
);

const UNPRINTED = [
  /^[^]*?\\begin\s*\{document\}|\\end\s*\{document\}[^]*/g,
  /\\iffalse\b[^]*?(?:\\(?:else|fi)\b|$)/g,
  pattern(environment("thebibliography|tikzpicture|picture|algorithmic|filecontents")),
  pattern(
    String.raw`\\(?:(?:re)?newcommand|providecommand|(?:re)?newenvironment|DeclareMathOperator|[eg]?def)\*?(?:\\[a-zA-Z@]+)?(?:#\d)*(?:\s?${OPTIONS}${GROUP}){1,3}`,
  ),
];

const REFERENCE = String.raw`(?:\b(?:Fig(?:ure|s?\.)|Tab(?:le|\.)|Sec(?:tion|\.)|Chapter|Appendix|Eq(?:uation|\.))s?[~ ]?)?\\(?:[cCv]|eq|auto|page|name)?ref\*?${GROUP}`;
/** Commands whose arguments are no prose. */
const SILENT =
  "[a-zA-Z]*[cC]ite[a-z]*|index|todo|includegraphics|input|include|bibliography(?:style)?|addbibresource|usepackage|documentclass|set(?:length|counter)|addcontentsline|(?:this)?pagestyle|c(?:mid)?(?:line|rule)(?:\\([lr]+\\))?|rule|fontsize|hypersetup|captionsetup|Sexpr";
/** What a source says here is evidence, but a summary makes no claim of it. */
const NOTES = pattern(
  String.raw`\\(?:footnote(?:text)?|marginpar|thanks|author|date|affiliation|keywords)${OPTIONS}${GROUP}`,
);
const MATHS = pattern(
  environment("equation|align(?:at)?|gather|multline|eqnarray|displaymath|math"),
  String.raw`${UNESCAPED}(?:\$\$[^$]+\$\$|\\\[[^]{1,2000}?\\\]|\$(?:[^$\\]|\\[^]){1,500}\$|\\\([^]{1,500}?\\\))`,
);
/** Maths that only sets a figure, such as `$n = 59$` or `$12.5\%$`. */
const FIGURE =
  /^(?:\$|\\\()(?=[^]*\d|.{1,7}\$$)(?:[\d\s.,=<>+~()/{}-]|(?<![a-z])[a-z](?![a-z])|\\(?:[%,;!$ ]|pm|[lg]eq?|approx|sim|times|mu|(?:text|mathrm)\{[^{}]*\}))+(?:\$|\\\))$/i;

const STRUCTURE = pattern(
  String.raw`\((?:see )?${REFERENCE}\)`,
  REFERENCE,
  String.raw`\\(?:${SILENT})\*?(?:${OPTIONS}${GROUP})+`,
  // A group after their first is prose.
  String.raw`\\(?:(?:text|row|cell)?color|colorbox|foreignlanguage|scalebox|raisebox|parbox|label|[vh]space)\*?${OPTIONS}${GROUP}`,
  String.raw`\\(?:multicolumn|multirow|resizebox)${OPTIONS}${GROUP}${GROUP}`,
  String.raw`\\begin\s*\{[^{}]*\}(?:${OPTIONS}${GROUP})*${OPTIONS}|\\end\s*\{[^{}]*\}`,
  String.raw`\\\\\*?${OPTIONS}`,
);
const COMMAND = String.raw`\\item\b|\\[a-zA-Z@]+\*?${OPTIONS}|\\[^a-zA-Z@]|[{}$~&]`;
const SPELLED_OR_COMMAND = new RegExp(`(${SPELLED.source})|${COMMAND}|[[\\]]`, "gu");

/**
 * LaTeX as it prints, at the offsets of the file: markup becomes spaces, and `\%` or `\"u` its
 * character. A source keeps its notes and inline maths.
 */
export function maskLatex(text: string, role: "summary" | "source" = "summary"): string {
  const printed = withoutUnprinted(text);
  const isKept = (maths: string): boolean =>
    FIGURE.test(maths) || (role === "source" && /^(?:\$[^$]|\\\()/.test(maths));
  const prose = (role === "source" ? printed : blanked(printed, NOTES)).replace(MATHS, (maths) =>
    isKept(maths) ? maths : spaces(maths),
  );
  return blanked(prose, STRUCTURE).replace(SPELLED_OR_COMMAND, (found, spelled?: string) => {
    if (spelled) return spelledOut(spelled);
    // A dash keeps the items of a source's list apart.
    return found === "\\item" && role === "source" ? "    -" : spaces(found);
  });
}

/** Blanks comments, code, the preamble and definitions. */
export function withoutUnprinted(text: string): string {
  return [UNREAD, ...UNPRINTED].reduce(blanked, text);
}
