import {
  CodeActionKind,
  CodeActionTriggerKind,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { acceptanceOf } from "../core/check/accepted";
import { preferredFixes } from "../core/check/to-result";
import type { Finding } from "../core/check/result";
import { fixTitle, quoted } from "../core/review/labels";
import type { Range, Span } from "../core/text/span";
import { toDiagnostic } from "./diagnostics";
import { disableLines } from "./disable-line";
import type { DocumentCheck } from "./document-check";
import type { Checked } from "./outcome";
import { toEdit, toOffsets } from "./positions";
import { ACCEPT, FIX_ALL_KIND, UNACCEPT } from "./protocol";

export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL_KIND];

/** Fixes for the text as it is now. A request that the writer made checks it first. */
export async function codeActions(
  check: DocumentCheck,
  { range, context: { only, triggerKind } }: CodeActionParams,
): Promise<CodeAction[]> {
  const isAsked = (kind: string): boolean =>
    only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? kind === CodeActionKind.QuickFix;
  if (!ACTION_KINDS.some(isAsked)) return [];
  const { version } = check.document;
  const waits = isAsked(FIX_ALL_KIND) || triggerKind !== CodeActionTriggerKind.Automatic;
  if (waits) check.checkNow();
  const outcome = waits ? await check.settled() : check.outcome;
  if (outcome.state !== "checked" || outcome.summary.version !== version) return [];
  return [
    ...(isAsked(CodeActionKind.QuickFix)
      ? quickFixes(outcome, toOffsets(outcome.summary, range))
      : []),
    ...(isAsked(FIX_ALL_KIND) ? fixAll(outcome) : []),
  ];
}

/** Neovim, for one, announces only resource operations, which imply versioned edits. */
export function fittedTo({ workspace }: ClientCapabilities, action: CodeAction): CodeAction {
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  if (!action.edit || documentChanges || resourceOperations) return action;
  const [{ textDocument, edits }] = action.edit.documentChanges as [TextDocumentEdit];
  return { ...action, edit: { changes: { [textDocument.uri]: edits as TextEdit[] } } };
}

/** The replacements come first, and then the ways to keep the text as it is. */
function quickFixes(checked: Checked, cursor: Range): CodeAction[] {
  const isAtCursor = ({ start, end }: Range): boolean => start <= cursor.end && cursor.start <= end;
  const findings = checked.findings.filter(isAtCursor);
  const quickFix = (finding: Finding, action: CodeAction): CodeAction => ({
    ...action,
    kind: CodeActionKind.QuickFix,
    diagnostics: [toDiagnostic(finding, checked)],
  });
  const replacements = findings.flatMap((finding) =>
    finding.fixes.map((fix) =>
      quickFix(finding, {
        title: fixTitle(fix, checked.summary.getText()),
        isPreferred: fix.preferred,
        edit: editOf(checked, [fix]),
      }),
    ),
  );
  return [
    ...replacements,
    ...findings.map((finding) =>
      quickFix(
        finding,
        decision(`Accept ${quoted(finding.text)} as right`, ACCEPT, finding, checked),
      ),
    ),
    ...findings.slice(0, 1).map((finding) => quickFix(finding, disabling(finding, checked))),
    ...checked.accepted
      .filter(isAtCursor)
      .map((finding) =>
        decision(`Stop accepting ${quoted(finding.text)}`, UNACCEPT, finding, checked),
      ),
  ];
}

function decision(title: string, command: string, finding: Finding, checked: Checked): CodeAction {
  const args = [checked.summary.uri, acceptanceOf(finding, checked)];
  return { title, kind: CodeActionKind.QuickFix, command: { title, command, arguments: args } };
}

function disabling(finding: Finding, checked: Checked): CodeAction {
  const edit = editOf(checked, disableLines(checked.summary, finding));
  return { title: "Turn off Sourcebound for this line", edit };
}

function fixAll(checked: Checked): CodeAction[] {
  const fixes = preferredFixes(checked.findings);
  if (fixes.length === 0) return [];
  const title = "Apply all preferred Sourcebound fixes";
  return [{ title, kind: FIX_ALL_KIND, edit: editOf(checked, fixes) }];
}

function editOf({ summary }: Checked, fixes: readonly Span[]): WorkspaceEdit {
  const textDocument = { uri: summary.uri, version: summary.version };
  return { documentChanges: [{ textDocument, edits: fixes.map((fix) => toEdit(summary, fix)) }] };
}
