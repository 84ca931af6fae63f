import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { draft, type Draft, type DraftRequest } from "../core/draft/draft";
import type { CitationStyle } from "../core/draft/settings";
import { InputError } from "../core/input-error";
import { toBibtex } from "../formats/table/bibtex";
import { loadDraftModels } from "../models/drafter";
import { importExtractor } from "../models/read-studies";
import { addToBibliography, bibliographyOf, keyed } from "../workspace/bibliography";
import { draftDocument, draftSettingsFor } from "../workspace/draft-file";
import { relativeName } from "../workspace/patterns";
import { readText } from "../workspace/text-file";
import { updateFile } from "../workspace/update-file";
import { writeText } from "../workspace/write-text";
import { oneLine } from "./exit";
import { IN_A_TERMINAL, loadStudies } from "./load-studies";

export interface DraftOptions {
  readonly about?: string;
  readonly outcome?: string;
  readonly pin?: readonly string[];
  readonly exclude?: readonly string[];
  readonly reword?: string;
  readonly update?: string;
  readonly citations?: CitationStyle;
  readonly output?: string;
  readonly format: "markdown" | "json";
}

/** What a draft on standard output is taken to be saved as. */
const UNNAMED = "draft.md";

/** `sourcebound draft`. */
export async function draftCommand(files: readonly string[], options: DraftOptions): Promise<void> {
  const request = requestOf(options);
  const { output, update, format } = options;
  refuseOverwriting(options);
  const old =
    update === undefined ? undefined : { path: update, text: await readText(update), files };
  const result = old
    ? await updateFile(old, request, {
        ...(await loadDraftModels()),
        ...IN_A_TERMINAL,
        extractor: importExtractor,
      })
    : await newDraft(files, request, output);
  if (!result) return;

  const { bullets, markdown, message, suggestions = [], cited } = result;
  const hint = suggestions.length ? ` Nearest: ${suggestions.join("; ")}.` : "";
  if (message) process.stderr.write(`sourcebound: ${oneLine(message + hint)}\n`);
  const bibtex = toBibtex(keyed(cited));
  if (bibtex && (output ?? format === "markdown")) {
    const path = bibliographyOf(output ?? update ?? UNNAMED, markdown);
    await addToBibliography(path, cited);
    process.stderr.write(
      `sourcebound: the references are in ${oneLine(relativeName(".", path))}\n`,
    );
  }
  if (output !== undefined && markdown) {
    if (old && (await readText(old.path)) !== old.text)
      throw new InputError(`${old.path}: changed while it was updated, so nothing was written`);
    await writeText(output, markdown);
  }
  if (format === "json") {
    const json = {
      bullets,
      markdown,
      topic: result.topic,
      bibtex: bibtex || undefined,
      message,
      suggestions: result.suggestions,
    };
    process.stdout.write(`${JSON.stringify(json, null, 2)}\n`);
  } else if (output === undefined) process.stdout.write(markdown);
}

async function newDraft(
  files: readonly string[],
  request: DraftRequest,
  output?: string,
): Promise<Draft | undefined> {
  const [first] = files;
  if (first === undefined) throw new InputError("name the files that hold the studies");
  const [settings, studies] = [
    await draftSettingsFor(first, { summary: output ?? UNNAMED }),
    await loadStudies(files),
  ];
  if (!studies) return undefined;
  const result = await draft(studies, request, { ...(await loadDraftModels()), settings });
  if (result.bullets.length === 0) return result;
  const sources =
    output === undefined ? files : files.map((file) => relativeName(dirname(output), file));
  const bibliography = keyed(result.cited).length
    ? basename(bibliographyOf(output ?? UNNAMED))
    : undefined;
  return {
    ...result,
    markdown: draftDocument(result, { sources, bibliography }),
  };
}

function requestOf({
  about,
  outcome,
  pin,
  exclude,
  reword = "0",
  citations,
}: DraftOptions): DraftRequest {
  for (const [flag, values] of Object.entries({ about, outcome, pin, exclude })) {
    if ([values].flat().some((value) => value?.trim() === ""))
      throw new InputError(`--${flag} needs a name`);
  }
  if (!/^\d{1,9}$/.test(reword)) throw new InputError("--reword needs a whole number");
  return { about, outcome, pinned: pin, excluded: exclude, wording: Number(reword), citations };
}

/** A file that is there may hold the writer's edits. */
function refuseOverwriting({ output, update }: DraftOptions): void {
  if (output === undefined || (update !== undefined && resolve(update) === resolve(output))) return;
  if (existsSync(output))
    throw new InputError(`${output} exists; to change it, give it to --update too`);
  if (!existsSync(dirname(output))) throw new InputError(`${dirname(output)}: no such folder`);
}
