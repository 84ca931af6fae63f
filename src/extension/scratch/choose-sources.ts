import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import type { Scratch } from "../../server/protocol";

export type Sources = Pick<Scratch, "files" | "pasted">;

interface Choice extends vscode.QuickPickItem {
  choose(): Promise<Sources | undefined>;
}

/** Asks what to check against. `present` stands for the sources that the document has, if any. Undefined if the writer cancels. */
export async function chooseSources(
  summary: vscode.Uri,
  present?: Sources,
): Promise<Sources | undefined> {
  const own: Choice = {
    label: "$(link) Its Present Sources",
    choose: () => Promise.resolve(present),
  };
  const others: Choice[] = [
    { label: "$(clippy) The Clipboard", description: "text that you copied", choose: pastedText },
    {
      label: "$(files) Files…",
      description: "PDF, Word, web pages, transcripts or text",
      choose: async () => asSources(await pickFiles(summary, "Check Against", "Check")),
    },
  ];
  const choice = await vscode.window.showQuickPick(present ? [own, ...others] : others, {
    title: "Check Against",
    placeHolder: "Where is the source?",
  });
  return choice?.choose();
}

export async function pickFiles(
  summary: vscode.Uri,
  title: string,
  openLabel: string,
): Promise<vscode.Uri[]> {
  const defaultUri = summary.scheme === "file" ? vscode.Uri.joinPath(summary, "..") : undefined;
  const options = { title, openLabel, defaultUri, canSelectMany: true };
  return (await vscode.window.showOpenDialog(options)) ?? [];
}

export function asSources(files: readonly vscode.Uri[]): Sources | undefined {
  return files.length ? { files: files.map(String) } : undefined;
}

async function pastedText(): Promise<Sources> {
  const pasted = await vscode.env.clipboard.readText();
  if (!pasted.trim()) throw new InputError("The clipboard holds no text. Copy the source first.");
  return { pasted };
}
