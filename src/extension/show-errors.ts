import * as vscode from "vscode";
import { messageOf } from "../core/input-error";
import { asPlainText } from "./plain-text";

export async function showErrors(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    void vscode.window.showErrorMessage(asPlainText(messageOf(error)));
  }
}

/** Adds a command that shows the cause of its failure. */
export function command(name: string, run: (...given: never[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(name, (...given: never[]) =>
    showErrors(() => run(...given)),
  );
}
