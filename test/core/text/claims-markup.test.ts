import assert from "node:assert/strict";
import fc from "fast-check";
import { findClaims, hasClaimsTurnedOff, type Markup } from "../../../src/core/text/claims";
import { latexFix } from "../../../src/core/text/claims/latex-fix";
import { maskLatex } from "../../../src/core/text/claims/latex-mask";
import { edited, whole } from "../../../src/core/text/span";

const tex = String.raw;
const tidy = (text: string) => text.replace(/\s+/g, " ").replace(/ ([.,%])/g, "$1");
const claims = (text: string, markup: Markup) => findClaims(text, markup).map((c) => tidy(c.text));

function table(markup: Markup, cases: [string, string, string[]][]): void {
  for (const [name, text, expected] of cases) {
    it(`reads ${name}`, () => {
      assert.deepEqual(claims(text, markup), expected);
      assert.deepEqual(claims(`\uFEFF${text.replaceAll("\n", "\r\n")}`, markup), expected);
    });
  }
}

describe("findClaims in LaTeX", () => {
  table("latex", [
    [
      "only the document's body",
      tex`\documentclass[12pt]{article}
\newcommand{\cost}{9 million}
\begin{document}\maketitle
It opened in 1974.
\end{document}
It shut in 2031.`,
      ["It opened in 1974."],
    ],
    [
      "escapes and ties",
      tex`Smith \& Sons paid \$3.5~million, or 12\%. % It was 13.`,
      ["Smith & Sons paid $3.5 million, or 12%."],
    ],
    [
      "a sentence across lines and comments",
      "The bridge\n% checked in 2031\nOpened under\nMayor Lee.",
      ["The bridge Opened under Mayor Lee."],
    ],
    [
      "commands with and without prose",
      tex`It \textbf{cost \emph{more}}\footnote{See page {9}.} at \href{http://x.org/a%20b}{the docks}~\citep[p.~3]{li2020}\label{s:1}. It is \textcolor{red}{old} (see Table~\ref{t:2}).`,
      ["It cost more at the docks.", "It is old."],
    ],
    [
      "figures in maths, but no formula",
      tex`Of $n = 59$ women, $12.5\%$ had $\beta_1 x^2$ \[ y = 7 \] low iodine.`,
      ["Of n = 59 women, 12.5% had low iodine."],
    ],
    [
      "accents, grouped digits and quotation marks",
      tex`M\"uller and Fran\c{c}ois saw 1{,}200 {\'e}migr\'{e}s pay \pounds 5.` +
        " He said ``yes'' twice.",
      ["Müller and François saw 1,200 émigrés pay £ 5.", "He said “yes” twice."],
    ],
    [
      "headings, items and references",
      tex`\section{Results}\begin{itemize}[nosep]\item it opened \item it shut\end{itemize}
\section*{References}
Li wrote it in 2020.`,
      ["it opened", "it shut"],
    ],
    [
      "no code, equation or bibliography",
      tex`It opened.
\begin{verbatim}x = 9 % 2\end{verbatim}\begin{equation*}a = 4\end{equation*}
\iffalse It fell. \fi
\begin{thebibliography}{9}\bibitem{li} Li. Bridges.\end{thebibliography}`,
      ["It opened."],
    ],
    [
      "a table's rows",
      tex`\begin{tabular}{lp{3cm}}\toprule Part & Beams \\ \midrule deck & 27 \\ piers & 4 \\\end{tabular}`,
      ["deck 27", "piers 4"],
    ],
    [
      "the prose after a table of one row",
      tex`\begin{tabular}{l}deck\end{tabular} It has 72 beams.\\ It shut.`,
      ["deck", "It has 72 beams.", "It shut."],
    ],
    [
      "a group after a colour or a label",
      tex`\color{red}{It has 72 beams.} \label{a}{\em It shut.}`,
      ["It has 72 beams.", "It shut."],
    ],
    ["no mere pointer", tex`It opened. See Figure~\ref{a}.`, ["It opened."]],
  ]);

  it("keeps every offset and line end", () => {
    const piece = fc.constantFrom(
      ...tex`\ \\ % \% $ { } [ ] ~ \"u \c{c} \ss \item \cite{a} \emph{ 1{,}200 -- '' Word 🌉 \begin{math} \pm`.split(
        " ",
      ),
      ...[" ", "\n", "\r\n", "``"],
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
        const text = pieces.join("");
        const shape = (each: string) => each.replace(/[^\r\n]/g, ".");
        assert.equal(shape(maskLatex(text)), shape(text));
        assert.equal(shape(maskLatex(text, "source")), shape(text));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("latexFix", () => {
  const cases: [string, RegExp, string, string][] = [
    [tex`It rose 12\% then.`, /12 %/, "21%", tex`It rose 21\% then.`],
    [tex`It rose 12 points.`, /12 points/, "21%", tex`It rose 21\%.`],
    [tex`It rose 12\% then.`, /12 %/, "a third", tex`It rose a third then.`],
    [tex`It cost \$3.5~million.`, /\$3.5 million/, "$5.3 million", tex`It cost \$5.3~million.`],
    [tex`\$3 was paid.`, /\$3/, "£4", tex`£4 was paid.`],
    [tex`It cost £4.`, /£4/, "$3", tex`It cost \$3.`],
    [tex`It had $72$ beams.`, /72 +beams/, "27 beams", tex`It had $27$ beams.`],
    [tex`So \emph{Ann} Lee won.`, /Ann +Lee/, "Bo & Co", tex`So \emph{Bo \& Co} won.`],
    [tex`So M\"uller won.`, /Müller/, "Okafor", tex`So Okafor won.`],
    [tex`It had 1{,}200 beams.`, /1,200/, "2,100", tex`It had 2,100 beams.`],
    ["So Ann % who?\nLee won.", /Ann +Lee/, "Bo Li", "So Bo Li % who?\n won."],
    [tex`It shut in \textbf{May} 2020.`, / in +May +2020/, "", tex`It shut \textbf{}.`],
  ];
  for (const [text, wrong, right, expected] of cases) {
    it(`writes ${expected}`, () => {
      const claim = findClaims(text, "latex")[0]!;
      const { index, 0: found } = wrong.exec(claim.text)!;
      const fix = {
        start: claim.start + index,
        end: claim.start + index + found.length,
        text: right,
      };
      assert.equal(edited(whole(text), [latexFix(fix, claim, whole(text))]).text, expected);
    });
  }
});

describe("findClaims in Quarto and R Markdown", () => {
  table("markdown", [
    [
      "no chunk",
      "```{r setup, n=3}\n#| label: a\nx <- 9\n```\n\nIt had `r n` beams.",
      ["It had beams."],
    ],
    ["a div's prose", '::: {.callout-note title="Note 2"}\nIt opened.\n:::', ["It opened."]],
    ["no shortcode", "{{< include _2031.qmd >}}\n\n{{< var x >}} It opened.", ["It opened."]],
    ["no attributes", "# Results {#sec-2}\n\nIt had [27 beams]{.mark}.", ["It had 27 beams."]],
    [
      "no cross-reference, citation or note",
      tex`It fell (@fig-2), as @li2020 [p. 3] and Table \@ref(tab:t1) say.^[Page 9.] See @tbl-3.`,
      ["It fell, as and say."],
    ],
    ["an address and a handle", "Ask ann@x2020.org or @bo.", ["Ask ann@x2020.org or @bo."]],
  ]);
});

describe("comments that turn checking off", () => {
  const styles: [Markup, (name: string) => string][] = [
    ["markdown", (name) => `<!-- sourcebound-${name} -->`],
    ["markdown", (name) => `<!--sourcebound-${name} -- I asked her in 2031-->`],
    ["latex", (name) => `% sourcebound-${name}`],
    ["plain", (name) => `<!-- sourcebound-${name} -->`],
    ["plain", (name) => `# sourcebound-${name}`],
    ["plain", (name) => `[sourcebound-${name}]`],
  ];
  const rest = ["It opened.", "It shut."];
  for (const [markup, comment] of styles) {
    describe(`${comment("…")} in ${markup}`, () =>
      table(markup, [
        ["a line", `It opened.\nIt sank. It rose. ${comment("disable-line")}\nIt shut.`, rest],
        [
          "the next line",
          `It opened.\n${comment("disable-next-line")}\n\nIt sank.\nIt shut.`,
          rest,
        ],
        [
          "a block",
          `It opened.\n${comment("disable")}\nIt sank.\n\nIt rose.\n${comment("enable")}\nIt shut.`,
          rest,
        ],
        ["to the end", `It opened. It shut.\n\n${comment("disable")}\nIt sank.`, rest],
      ]));
  }

  it("obeys none that is shown as code, or misspelt", () => {
    assert.deepEqual(claims("```\n<!-- sourcebound-disable -->\n```\nIt sank.", "markdown"), [
      "It sank.",
    ]);
    assert.deepEqual(claims("<!-- sourcebound-disable-lines -->\nIt sank.", "markdown"), [
      "It sank.",
    ]);
    assert.deepEqual(claims("\\verb|% sourcebound-disable|\nIt sank.", "latex"), ["It sank."]);
  });

  it("tells a summary that is all off from one with nothing to check", () => {
    assert.ok(hasClaimsTurnedOff("<!-- sourcebound-disable -->\nIt sank.", "markdown"));
    assert.ok(!hasClaimsTurnedOff("# Notes", "markdown"));
  });
});
