import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { preferredFixes } from "../core/check/to-result";
import type { Fix } from "../core/check/result";
import { within, whole, type Range } from "../core/text/span";
import { toDiagnostic } from "./diagnostics";
import type { DocumentCheck } from "./document-check";
import type { Checked } from "./outcome";
import { toEdit, toOffsets } from "./positions";
import { FIX_ALL_KIND } from "./protocol";

export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL_KIND];

/** Fixes for the text as it is now. A request that the writer made waits for a running check. */
export async function codeActions(
  check: DocumentCheck,
  { range, context: { only, triggerKind } }: CodeActionParams,
): Promise<CodeAction[]> {
  const isAsked = (kind: string): boolean =>
    only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? kind === CodeActionKind.QuickFix;
  if (!ACTION_KINDS.some(isAsked)) return [];
  const { version } = check.document;
  const waits = isAsked(FIX_ALL_KIND) || triggerKind !== CodeActionTriggerKind.Automatic;
  const outcome = waits ? await check.settled() : check.outcome;
  if (outcome.state !== "checked" || outcome.summary.version !== version) return [];
  return [
    ...(isAsked(CodeActionKind.QuickFix)
      ? quickFixes(outcome, toOffsets(outcome.summary, range))
      : []),
    ...(isAsked(FIX_ALL_KIND) ? fixAll(outcome) : []),
  ];
}

function quickFixes(checked: Checked, cursor: Range): CodeAction[] {
  return checked.findings
    .filter(({ start, end }) => start <= cursor.end && cursor.start <= end)
    .flatMap((finding) =>
      finding.fixes.map((fix) => ({
        title: titleOf(fix, checked.summary.getText()),
        kind: CodeActionKind.QuickFix,
        diagnostics: [toDiagnostic(finding, checked)],
        isPreferred: fix.preferred,
        edit: editOf(checked, [fix]),
      })),
    );
}

function fixAll(checked: Checked): CodeAction[] {
  const fixes = preferredFixes(checked.findings);
  if (fixes.length === 0) return [];
  const title = "Apply all preferred Sourcebound fixes";
  return [{ title, kind: FIX_ALL_KIND, edit: editOf(checked, fixes) }];
}

function editOf({ summary }: Checked, fixes: readonly Fix[]): WorkspaceEdit {
  const textDocument = { uri: summary.uri, version: summary.version };
  return { documentChanges: [{ textDocument, edits: fixes.map((fix) => toEdit(summary, fix)) }] };
}

function titleOf(fix: Fix, summary: string): string {
  const old = quoted(within(whole(summary), fix).text);
  return fix.text === "" ? `Delete ${old}` : `Change ${old} to ${quoted(fix.text)}`;
}

function quoted(text: string): string {
  return `"${text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^(.{50}).{2,}$/u, "$1…")}"`;
}
