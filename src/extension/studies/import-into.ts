import { basename } from "node:path";
import { InputError, messageOf } from "../../core/input-error";
import type { ImportInput } from "../../server/studies/requests";
import { runJob } from "./run-job";
import type { TableDocument } from "./table-document";

/** Fills a table as its studies are read. What was read before a cancellation or a failure stays. */
export async function importInto(
  document: TableDocument,
  input: ImportInput,
  script: string,
): Promise<void> {
  document.assertUsable();
  if (document.importing) throw new InputError("Wait for the running import, or cancel it.");
  const { signal } = (document.importing = new AbortController());
  document.setStatus({ progress: { done: 0 }, problems: [] });
  try {
    for await (const report of runJob(script, { job: "import", input }, signal)) {
      signal.throwIfAborted();
      document.history.add(report.studies);
      const problems = [...document.status.problems, ...report.problems];
      document.setStatus({ progress: report.progress, problems });
    }
  } catch (error) {
    const { problems, progress } = document.status;
    const cause = signal.aborted ? "It was cancelled." : messageOf(error);
    const count = progress?.total ? ` after ${progress.done} of ${progress.total} studies` : "";
    const message = `The import stopped${count}. ${cause}`;
    document.setStatus({ problems: [{ file: basename(document.uri.path), message }, ...problems] });
  } finally {
    document.importing = undefined;
    document.history.settle();
    document.setStatus({ progress: undefined });
  }
}
