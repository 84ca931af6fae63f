import { render } from "preact";
import { EMPTY_TABLE } from "../core/studies/table/table";
import { App } from "./app";
import "./controls/elements";
import { send } from "./host";
import type { ToPanel } from "./messages";
import { patched } from "./patch";
import { viewOf } from "./view";

let view = viewOf(EMPTY_TABLE);

window.addEventListener("message", ({ data }: MessageEvent<ToPanel>) => {
  if (data.type !== "update") return;
  const table = patched(view.table, data.patch);
  if (table !== view.table) view = viewOf(table);
  render(<App view={view} status={data.status} />, document.body);
});

// In a field, undo is for the typing. VS Code would otherwise undo the last correction.
document.addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
  if (isUndo && event.composedPath()[0] instanceof HTMLInputElement) event.stopPropagation();
});

send({ type: "ready" });
