import { URI } from "vscode-uri";

/** Untitled and virtual documents have no path. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === "file" ? parsed.fsPath : undefined;
}
