import type { Edit } from "../core/studies/table/edits";
import type { FromPanel } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const host = acquireVsCodeApi();

export function send(message: FromPanel): void {
  host.postMessage(message);
}

export function edit(...edits: Edit[]): void {
  if (edits.length > 0) send({ type: "edit", edits });
}
