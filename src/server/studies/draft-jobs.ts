import { draft, type Drafter } from "../../core/draft/draft";
import { insertDraft } from "../../core/draft/insert";
import { InputError } from "../../core/input-error";
import { loadDraftModels } from "../../models/drafter";
import { importExtractor } from "../../models/read-studies";
import { draftSettingsFor } from "../../workspace/draft-file";
import { updateFile } from "../../workspace/update-file";
import { allStudies, readRecords } from "./read-records";
import type { Jobs } from "./requests";

type Reports<Name extends keyof Jobs> = AsyncGenerator<Jobs[Name]["report"]>;

export async function* draftJob(
  { path, studies, request }: Jobs["draft"]["input"],
  within?: readonly string[],
): Reports<"draft"> {
  const result = await draft(studies, request, await drafterFor(path, within));
  yield { ...result, cited: [...result.cited] };
}

export async function* insertJob(
  { path, studies, request, text, offset }: Jobs["insert"]["input"],
  within?: readonly string[],
): Reports<"insert"> {
  const { edits, cited } = await insertDraft(
    text,
    offset,
    studies,
    request,
    await drafterFor(path, within),
  );
  yield { edits, cited: [...cited] };
}

export async function* updateJob(
  summary: Jobs["update"]["input"],
  within?: readonly string[],
): Reports<"update"> {
  const problems: string[] = [];
  const { edits, cited, message } = await updateFile(
    summary,
    {},
    {
      ...(await loadDraftModels()),
      extractor: importExtractor,
      read: (records) => allStudies(readRecords(records)),
      within,
      onProblem: (problem) => problems.push(`${problem.file}: ${problem.message}`),
    },
  ).catch((error: unknown) => {
    throw problems[0] ? new InputError(problems[0]) : error;
  });
  const unread = problems.length
    ? `Not everything could be read. ${problems.slice(0, 3).join("; ")}`
    : undefined;
  yield { edits, cited: [...cited], message: [message, unread].filter(Boolean).join(" ") };
}

async function drafterFor(path: string, within?: readonly string[]): Promise<Drafter> {
  return { ...(await loadDraftModels()), settings: await draftSettingsFor(path, { within }) };
}
