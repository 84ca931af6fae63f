import { dirname, join, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { TextDocument } from "vscode-languageserver-textdocument";
import { messageOf } from "../core/input-error";
import { studyFilesAmong } from "../workspace/draft-file";
import { isMarkdown, isNamedSummary } from "../workspace/file-names";
import { findSources } from "../workspace/find-sources";
import type { Checker } from "./checker";
import type { Outcome } from "./outcome";
import type { SourceSet } from "./source-set";
import { checkAgainstStudies } from "./study-checker";

const PAUSE_MS = 300;

export interface Host {
  readonly check: Checker;
  /** Gives `last` itself if no source has changed. */
  readSources(
    paths: readonly string[],
    studyFiles: readonly string[],
    last?: SourceSet,
  ): Promise<SourceSet>;
  report(outcome: Outcome): void;
}

interface Run {
  readonly controller: AbortController;
  readonly done: Promise<void>;
}

/**
 * Keeps the outcome for one open document up to date, in two steps: pairing, which is cheap and
 * follows any change that might matter, and a run of the model, only if a text really changed.
 */
export class DocumentCheck {
  outcome: Outcome = { state: "none" };
  sourcePaths: readonly string[] = [];
  sources?: SourceSet;
  private run?: Run;
  private pairing = new AbortController();
  private pausing = false;
  private pending = Promise.resolve();

  constructor(
    readonly path: string,
    readonly document: TextDocument,
    private readonly host: Host,
  ) {
    this.schedule(0);
  }

  /** This document's text changed. */
  edited(): void {
    if (this.run) this.settle({ state: "checking" });
    this.stopRun();
    this.schedule(PAUSE_MS);
  }

  /** Another file changed. This never prolongs a pause, so a busy disk cannot hold up a check. */
  refresh(): void {
    if (!this.pausing) this.schedule(PAUSE_MS);
  }

  /** The outcome once no work is left. */
  async settled(): Promise<Outcome> {
    for (let awaited; awaited !== this.pending;) await (awaited = this.pending);
    return this.outcome;
  }

  close(): void {
    this.pairing.abort();
    this.stopRun();
    this.settle({ state: "none" });
  }

  private schedule(pause: number): void {
    this.pairing.abort();
    this.pairing = new AbortController();
    const { signal } = this.pairing;
    this.pending = this.pair(pause, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.stopRun();
      this.fail(error);
    });
  }

  private async pair(pause: number, signal: AbortSignal): Promise<void> {
    this.pausing = true;
    await setTimeout(pause, undefined, { signal });
    this.pausing = false;
    const paths = await findSources(this.path, this.document.getText());
    signal.throwIfAborted();
    this.sourcePaths = paths;
    if (paths.length === 0) {
      this.stopRun();
      this.sources = undefined;
      this.settle({ state: isNamedSummary(this.path) ? "unlinked" : "none" });
      return;
    }
    const studyFiles = studyFilesAmong(paths, this.path, this.document.getText());
    const sources = await this.host.readSources(paths, studyFiles, this.sources);
    signal.throwIfAborted();
    if (!this.run || sources !== this.sources) {
      this.stopRun();
      this.sources = sources;
      const controller = new AbortController();
      this.run = { controller, done: this.check(sources, controller.signal) };
    }
    await this.run.done;
  }

  private async check(sources: SourceSet, signal: AbortSignal): Promise<void> {
    this.settle({ state: "checking" });
    const { uri, languageId, version } = this.document;
    const text = this.document.getText();
    const summary = TextDocument.create(uri, languageId, version, text);
    const markup = languageId === "markdown" || isMarkdown(this.path) ? "markdown" : "plain";
    try {
      // Indexing a long source blocks, so the status goes out first.
      await setTimeout(0, undefined, { signal });
      const { findings } = await (sources.files.some(({ holdsStudies }) => holdsStudies)
        ? checkAgainstStudies(this.path, { text, markup }, sources, signal)
        : this.host.check({ text, markup }, sources.index, signal));
      if (!signal.aborted) this.settle({ state: "checked", summary, sources, findings });
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private stopRun(): void {
    this.run?.controller.abort();
    this.run = undefined;
  }

  private fail(error: unknown): void {
    // Paths read better from the summary's folder.
    const folder = dirname(this.path);
    const prefix = dirname(folder) === folder ? "" : join(folder, sep);
    this.settle({ state: "failed", cause: messageOf(error).replaceAll(prefix, "") });
  }

  private settle(outcome: Outcome): void {
    if (outcome.state !== "checked" && isDeepStrictEqual(outcome, this.outcome)) return;
    this.outcome = outcome;
    this.host.report(outcome);
  }
}
