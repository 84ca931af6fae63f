import { ErrorCodes, ResponseError, type ExecuteCommandParams } from "vscode-languageserver";
import { z } from "zod";
import { InputError, messageOf } from "../core/input-error";
import type { Checks } from "./checks";
import type { DocumentCheck } from "./document-check";
import { pathOf } from "./file-uri";
import { toOffsets } from "./positions";
import { ACCEPT, SET_SCRATCH, UNACCEPT, type Scratch } from "./protocol";

type Handler = (check: DocumentCheck, argument: unknown) => Promise<void> | undefined;

const position = z.object({ line: z.int(), character: z.int() });
const acceptanceSchema = z.object({ text: z.string().min(1), sentence: z.string() });
const scratchSchema: z.ZodType<Scratch | null | undefined> = z
  .object({
    files: z.array(z.string()).optional(),
    pasted: z.string().optional(),
    selection: z.object({ start: position, end: position }).optional(),
  })
  .nullish();

const HANDLERS = new Map<string, Handler>([
  [ACCEPT, (check, given) => check.acceptances.add(acceptanceSchema.parse(given))],
  [UNACCEPT, (check, given) => check.acceptances.remove(acceptanceSchema.parse(given))],
  [SET_SCRATCH, (check, given) => setScratch(check, scratchSchema.parse(given))],
]);

export const COMMANDS = [...HANDLERS.keys()];

/** Each command is about the open document that its first argument names. */
export async function executeCommand(
  { command, arguments: [uri, argument] = [] }: ExecuteCommandParams,
  checks: Checks,
): Promise<void> {
  try {
    const [handler, check] = [HANDLERS.get(command), checks.of(String(uri))];
    if (!handler) throw new InputError(`There is no command ${command}.`);
    if (!check) throw new InputError("The summary is not open.");
    await handler(check, argument);
    // It may have been closed meanwhile.
    checks.of(String(uri))?.checkNow();
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new ResponseError(ErrorCodes.InvalidParams, cause);
  }
}

function setScratch(check: DocumentCheck, scratch?: Scratch | null): undefined {
  const { files = [], pasted, selection } = scratch ?? {};
  const paths = files.map((uri) => {
    const path = pathOf(uri);
    if (path === undefined) throw new InputError(`${uri} is not a file on disk.`);
    return path;
  });
  const hasSources = paths.length > 0 || pasted !== undefined;
  check.setScratch(
    hasSources ? { paths, pasted } : undefined,
    selection && toOffsets(check.document, selection),
  );
}
