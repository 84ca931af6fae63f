import { TextDocument } from "vscode-languageserver-textdocument";
import type { Finding, Fix, Result, Source } from "../core/check/result";
import { withoutBom } from "../workspace/text-file";
import { oneLine } from "./exit";

export interface Checked {
  readonly path: string;
  readonly text: string;
  readonly sources: readonly Source[];
  readonly result: Result;
  /** How many fixes were written to the file. */
  readonly mended: number;
}

/** Findings as a compiler prints them, `file:line:column: message`, so that editors and CI can link to them. */
export function describeFindings({ path, text, sources, result, mended }: Checked): string {
  const inSummary = locator({ name: path, text });
  const inSource = new Map(sources.map((source) => [source.name, locator(source)]));
  const describe = ({ start, message, kind, evidence, fixes }: Finding): string[] => [
    `${inSummary(start)}: warning: ${oneLine(message)} [${kind}]`,
    ...evidence
      .slice(0, 1)
      .map(
        (passage) =>
          `  ${inSource.get(passage.source)?.(passage.start) ?? ""}: ${kind === "contradicted" ? "evidence" : "nearest"}: ${oneLine(passage.text)}`,
      ),
    ...fixes.map((fix) => `  ${describeFix(fix, text)}`),
  ];
  const { findings } = result;
  const total = findings.length ? counted(findings.length, "finding", "findings") : "no findings";
  const closing = `${path}: ${mended ? `${counted(mended, "fix", "fixes")} applied, ` : ""}${total}`;
  return [...findings.flatMap(describe), closing, ""].join("\n");
}

function describeFix({ start, end, text, preferred }: Fix, summary: string): string {
  const old = oneLine(summary.slice(start, end)).trim();
  return text
    ? `fix${preferred ? " (preferred)" : ""}: "${old}" -> "${oneLine(text)}"`
    : `fix: delete "${old}"`;
}

function locator({ name, text }: Source): (offset: number) => string {
  const visible = withoutBom(text);
  const document = TextDocument.create(name, "", 0, visible);
  return (offset) => {
    const { line, character } = document.positionAt(offset - (text.length - visible.length));
    return `${name}:${line + 1}:${character + 1}`;
  };
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
