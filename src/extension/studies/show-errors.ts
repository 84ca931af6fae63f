import * as vscode from "vscode";
import { messageOf } from "../../core/input-error";
import { asPlainText } from "../plain-text";

export async function showErrors(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    void vscode.window.showErrorMessage(asPlainText(messageOf(error)));
  }
}
