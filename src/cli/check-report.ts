import type { Finding, Fix, Passage } from "../core/check/result";
import type { ReadSource } from "../workspace/read-source";
import type { Checked } from "./check-file";
import { oneLine } from "./exit";
import { placesIn } from "./places";

/** Findings as a compiler prints them, `file:line:column: message`, so that editors and CI can link to them. */
export function describeFindings({ path, text, sources, result, mended }: Checked): string {
  const inSummary = locator({ name: path, text, extracted: false });
  const inSource = new Map(sources.map((source) => [source.name, locator(source)]));
  const describe = ({ start, message, kind, evidence, fixes }: Finding): string[] => [
    `${inSummary({ start })}: warning: ${oneLine(message)} [${kind}]`,
    ...evidence
      .slice(0, 1)
      .map(
        (passage) =>
          `  ${inSource.get(passage.source)?.(passage) ?? ""}: ${kind === "contradicted" ? "evidence" : "nearest"}: ${oneLine(passage.text)}`,
      ),
    ...fixes.map((fix) => `  ${describeFix(fix, text)}`),
  ];
  const { findings, accepted } = result;
  const totals = [
    mended && `${counted(mended, "fix", "fixes")} applied`,
    findings.length ? counted(findings.length, "finding", "findings") : "no findings",
    accepted.length && `${accepted.length} accepted`,
  ];
  return [...findings.flatMap(describe), `${path}: ${totals.filter(Boolean).join(", ")}`, ""].join(
    "\n",
  );
}

export function describeFix({ start, end, text, preferred }: Fix, summary: string): string {
  const old = oneLine(summary.slice(start, end)).trim();
  return text
    ? `fix${preferred ? " (preferred)" : ""}: "${old}" -> "${oneLine(text)}"`
    : `fix: delete "${old}"`;
}

/** Extracted text has lines of its own, which would mislead. */
function locator(file: ReadSource): (at: Pick<Passage, "start" | "page">) => string {
  if (file.extracted) return ({ page }) => (page ? `${file.name}, page ${page}` : file.name);
  const place = placesIn(file.text);
  return ({ start }) => `${file.name}:${place(start).line}:${place(start).column}`;
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
