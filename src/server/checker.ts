import { checkSummary, type Summary } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import type { Result } from "../core/check/result";
import type { SourceIndex } from "../core/check/source-index";
import { withStrictness, type Strictness } from "../core/check/strictness";
import { messageOf } from "../core/input-error";
import { SettingError, type MachineSettings, type Settings } from "./settings";

export type Checker = (
  summary: Summary,
  index: SourceIndex,
  signal: AbortSignal,
  settings: Settings,
) => Promise<Result>;

interface Loaded {
  readonly key: string;
  readonly reader: Promise<Reader>;
  /** What is known of a sentence is kept by reader, so each level must stay the same object. */
  readonly levels: Partial<Record<Strictness, Reader>>;
}

let runtime: Promise<typeof import("../models/reader")> | undefined;
let loaded: Loaded | undefined;

export function modelChecker(): Checker {
  return async (summary, index, signal, settings) =>
    checkSummary(summary, index, await sharedReader(settings), signal);
}

/** Loads the model at the first check, so that a writer with no summaries pays nothing for it. */
export async function sharedReader(settings: Settings): Promise<Reader> {
  const key = [settings.modelsFolder, settings.threads].join();
  if (loaded?.key !== key) loaded = { key, reader: replace(loaded, settings), levels: {} };
  const own = loaded;
  const reader = await own.reader.catch((error: unknown) => {
    if (loaded === own) loaded = undefined;
    throw error;
  });
  return (own.levels[settings.strictness] ??= withStrictness(reader, settings.strictness));
}

async function replace(
  old: Loaded | undefined,
  { modelsFolder, threads }: MachineSettings,
): Promise<Reader> {
  await old?.reader.then((reader) => reader.release()).catch(() => undefined);
  // A module that has failed cannot be imported again, so its first error stands.
  const { loadReader } = await (runtime ??= import("../models/reader").catch((error: unknown) => {
    throw new Error(
      `The model would not load, as ONNX Runtime does not start. Is this the Sourcebound for ${process.platform}-${process.arch}? ${oneLine(error)}`,
    );
  }));
  return loadReader({ folder: modelsFolder || undefined, threads: threads || undefined }).catch(
    (error: unknown) => {
      throw modelsFolder
        ? new SettingError(
            `The model in sourcebound.modelsFolder would not load: ${oneLine(error)}`,
          )
        : new Error(`The model would not load: ${oneLine(error)}`);
    },
  );
}

function oneLine(error: unknown): string {
  return messageOf(error).replace(/\s+/g, " ");
}
