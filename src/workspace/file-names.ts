import { basename } from "node:path";
import type { Markup } from "../core/text/claims";

const MARKDOWN = /\.(md|markdown|mdown|mkd|mdx|qmd|rmd)$/i;
const LATEX = /\.(tex|ltx|latex)$/i;
const TYPESET = /\.(tex|ltx|latex|qmd|rmd)$/i;
const OUTPUT =
  /^(\.(pdf|html|docx|tex|md|aux|log|out|toc|bbl|blg|fls|fdb_latexmk|synctex\.gz)$|_files[\\/])/i;
const SUMMARY = /(^|\.)summary(\.|$)/i;
const SOURCE = /(^|\.)source\./i;
/** What editors and file managers leave beside a writer's files. */
const LITTER = /^(\.|~\$|#.*#$)|(~|\.(bak|swp|tmp))$|^(thumbs\.db|desktop\.ini)$/i;

/** Quarto and R Markdown are Markdown. `languageId` is the editor's, which an untitled file has too. */
export function markupOf(path: string, languageId = ""): Markup {
  if (LATEX.test(path) || /^(la)?tex$/.test(languageId)) return "latex";
  return MARKDOWN.test(path) || /^(markdown|mdx|quarto|rmd)$/.test(languageId)
    ? "markdown"
    : "plain";
}

/** Whether a file is what LaTeX, Quarto or R Markdown makes of a document: `brief.pdf` beside `brief.tex`. */
export function isOutputOf(document: string, path: string): boolean {
  const stem = document.replace(TYPESET, "");
  return stem !== document && path.startsWith(stem) && OUTPUT.test(path.slice(stem.length));
}

/** `summary.md`, `report.summary.txt`, `report.summary.v2.md`. */
export function isNamedSummary(path: string): boolean {
  return SUMMARY.test(basename(path)) && !isNamedSource(path);
}

/** `source.txt`, `report.source.md`; but `open.source.summary.md` is the summary of `open.source`. */
export function isNamedSource(path: string): boolean {
  return SOURCE.test(basename(path).replace(/^.*\.summary\./i, "summary."));
}

export function isLitter(path: string): boolean {
  return LITTER.test(basename(path));
}
