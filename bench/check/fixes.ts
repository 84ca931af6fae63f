import type { Fix } from "../../src/core/check/result";
import { overlaps } from "../../src/core/text/span";
import { share, type Figures } from "./bootstrap";
import type { Checked } from "./rows";

const SMALL_WORDS = new Set(
  "a an the of in on to and or for with he she it they his her their".split(" "),
);

/** For rows that are faithful, or that people corrected. */
export function fixing(rows: readonly Checked[]): Figures {
  const targets = rows.filter(isFixable);
  const mended = (offered: (fixes: readonly Fix[]) => readonly Fix[]): number =>
    share(targets, (row) =>
      row.result.findings.some(({ fixes }) => offered(fixes).some((fix) => repairs(fix, row))),
    );
  const preferred = rows.flatMap((row) =>
    row.result.findings.flatMap(({ fixes }) =>
      fixes.flatMap((fix) => (fix.preferred ? [!row.faithful && repairs(fix, row)] : [])),
    ),
  );
  return {
    "first fix right": mended((fixes) => fixes.slice(0, 1)),
    "right in three": mended((fixes) => fixes.slice(0, 3)),
    "mended by fix-all": mended((fixes) => fixes.filter((fix) => fix.preferred)),
    "preferred fixes right": share(preferred, (isRight) => isRight),
  };
}

export function changing(rows: readonly Checked[]): Figures {
  return { "changed by fix-all": share(rows, ({ result, summary }) => result.fixed !== summary) };
}

/** The one error is a name or number whose right value stands in the source. */
function isFixable({ faithful, spans: [span, ...others], source }: Checked): boolean {
  if (faithful || !span || others.length) return false;
  const { text, replacement = "" } = span;
  const isEntity = (words: string): boolean =>
    /^[A-Z0-9$£€]/.test(words) && wordsOf(words).length > 0 && words.split(/\s+/).length <= 4;
  return isEntity(text) && isEntity(replacement) && source.includes(replacement);
}

function repairs(fix: Fix, { summary, spans }: Checked): boolean {
  const old = wordsOf(summary.slice(fix.start, fix.end));
  const brought = wordsOf(fix.text).filter((word) => !old.includes(word));
  return spans
    .filter((span) => overlaps(span, fix) || span.start === fix.start)
    .some(
      ({ replacement = "" }) =>
        replacement === fix.text || wordsOf(replacement).some((word) => brought.includes(word)),
    );
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).filter((w) => !SMALL_WORDS.has(w));
}
