const ACCENTS: Readonly<Record<string, string>> = {
  "`": "\u0300",
  "'": "\u0301",
  "^": "\u0302",
  "~": "\u0303",
  "=": "\u0304",
  u: "\u0306",
  ".": "\u0307",
  '"': "\u0308",
  r: "\u030A",
  H: "\u030B",
  v: "\u030C",
  c: "\u0327",
  k: "\u0328",
};
const LETTERS = pairs("ss ß o ø O Ø ae æ AE Æ oe œ aa å AA Å l ł L Ł i i");
const SIGNS = pairs(
  "pounds £ textsterling £ euro € texteuro € textdollar $ percent % textdegree ° degree ° pm ± times × " +
    "le ≤ leq ≤ ge ≥ geq ≥ approx ≈ sim ∼ mu μ textmu μ alpha α beta β ldots … dots … " +
    "textless < textgreater > textendash – textemdash — LaTeX LaTeX TeX TeX",
);

const BARE_LETTER = String.raw`\\(?:[\x60'^~=."]|[uHvckr](?=[ {])) ?(?:\{\\?[a-zA-Z]\}|\\i\b|[a-zA-Z])|\\(?:${[...LETTERS.keys()].join("|")})(?![a-zA-Z])(?:\{\})?`;
const LETTER = String.raw`\{(?:${BARE_LETTER})\}|${BARE_LETTER}|\\-`;

/** What LaTeX writes with more characters than it prints: accented words, grouped digits, signs, dashes and quotation marks. */
export const SPELLED = new RegExp(
  [
    String.raw`(?<!\p{L})\p{L}*(?:(?:${LETTER})\p{L}*)+`,
    String.raw`(?<!\d)\d+(?:(?:\{,\}|\\,)\d{3})+(?:\.\d+)?`,
    String.raw`\\(?:${[...SIGNS.keys()].join("|")})(?![a-zA-Z])`,
    String.raw`\\[%$&#_]|---?|\x60\x60?|''`,
  ].join("|"),
  "u",
);

/** The printed form of a match of `SPELLED`, padded to its length. */
export function spelledOut(latex: string): string {
  const sign = /^\\[%$&#_]$/.test(latex) ? latex.slice(1) : SIGNS.get(latex.slice(1));
  if (sign && latex.startsWith("\\")) return sign.padStart(latex.length);
  if (latex.startsWith("`")) return latex === "``" ? " “" : "‘";
  if (latex === "''") return "” ";
  if (latex.startsWith("--")) return latex === "--" ? "– " : " — ";
  if (/^\d/.test(latex)) return latex.replace(/\{,\}|\\,/g, ",").padEnd(latex.length);
  return latex.replace(new RegExp(LETTER, "gu"), letterOf).normalize().padEnd(latex.length);
}

/** Text as LaTeX must have it. */
export function escapeLatex(text: string): string {
  const named = pairs(String.raw`\ \textbackslash{} ~ \textasciitilde{} ^ \textasciicircum{}`);
  return text.replace(/[%$&#_{}\\~^]/g, (sign) => named.get(sign) ?? `\\${sign}`);
}

function letterOf(latex: string): string {
  const bare = latex.replace(/[{}\\ ]/g, "");
  const named = /\\[a-zA-Z]{2}|^\{?\\[a-zA-Z](?:\{\})?\}?$/.test(latex) && LETTERS.get(bare);
  return named || bare.slice(1) + (ACCENTS[bare.charAt(0)] ?? "");
}

function pairs(list: string): Map<string, string> {
  return new Map(
    Array.from(list.matchAll(/(\S+) (\S+)/g), ([, key = "", value = ""]) => [key, value]),
  );
}
