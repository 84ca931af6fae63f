import type { VNode } from "preact";
import { Button } from "./controls/button";
import { send } from "./host";
import type { Status } from "./messages";
import { count } from "./view";

export function ImportStatus({ status: { progress, problems } }: { status: Status }): VNode {
  return (
    <>
      {progress && (
        <div class="bar progress">
          <span role="status">
            {progress.total === undefined
              ? "Opening the files…"
              : `Read ${progress.done} of ${count(progress.total, "study", "studies")}`}
          </span>
          <vscode-progress-bar
            indeterminate={progress.done === 0}
            value={progress.done}
            max={progress.total}
          />
          <Button onClick={() => send({ type: "cancelImport" })}>Cancel</Button>
        </div>
      )}
      {problems.length > 0 && (
        <div class="problems" role="alert">
          <ul tabIndex={0} aria-label={count(problems.length, "problem")}>
            {problems.map(({ file, message }) => (
              <li>
                <b title={file}>{file.split(/[\\/]/).at(-1)}</b>: {message}
              </li>
            ))}
          </ul>
          <Button onClick={() => send({ type: "dismissProblems" })}>Dismiss</Button>
        </div>
      )}
    </>
  );
}
