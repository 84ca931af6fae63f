import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { withoutAccepted, type Acceptance } from "../core/check/accepted";
import type { Range, Span } from "../core/text/span";
import { isNamedSummary } from "../workspace/file-names";
import { acceptancesOf, type Acceptances } from "./acceptances";
import type { Checker } from "./checker";
import { pathOf } from "./file-uri";
import type { Folders } from "./folders";
import { Links, type Chosen, type Linked } from "./links";
import { toFailure, type Outcome } from "./outcome";
import { TYPING_PAUSE_MS } from "./protocol";
import { startRun, type Run } from "./run";
import { followed } from "./selection";
import type { Settings } from "./settings";
import type { SourceSet } from "./source-set";

export interface Host {
  readonly check: Checker;
  readonly folders: Folders;
  settings(): Promise<Settings>;
  /** Gives the same set for as long as no source changes. */
  readSources(linked: Linked, onWait: () => void): Promise<SourceSet>;
  report(outcome: Outcome): void;
}

/**
 * Keeps the outcome for one open document up to date, in two steps: an update, which is cheap and
 * follows any change that might matter, and a run of the model, only if a text really changed.
 */
export class DocumentCheck {
  readonly path?: string;
  readonly links: Links;
  readonly acceptances: Acceptances;
  outcome: Outcome = { state: "none" };
  sources?: SourceSet;
  private selection?: Range;
  private settings?: Settings;
  private accepted: readonly Acceptance[] = [];
  private run?: Run;
  /** Where checks run on save: the last that was called for is done, and edits do not call for one. */
  private awaitsSave = false;
  private updating = new AbortController();
  private isPausing = false;
  private pending = Promise.resolve();

  constructor(
    readonly document: TextDocument,
    private readonly host: Host,
  ) {
    this.path = pathOf(document.uri);
    this.links = new Links(this.path, host.folders);
    this.acceptances = acceptancesOf(this.path, host.folders);
    this.schedule(0);
  }

  /** Each edit counts in the text that those before it left. */
  edited(edits: readonly Span[], isTyped: boolean): void {
    this.selection &&= edits.reduce(followed, this.selection);
    if (this.run) this.settle({ state: this.awaitsSave ? "edited" : "checking" });
    this.stopRun();
    this.schedule(isTyped ? TYPING_PAUSE_MS : 0);
  }

  /** Another file changed. This never prolongs a pause, so a busy disk cannot hold up a check. */
  refresh(): void {
    if (!this.isPausing) this.schedule(TYPING_PAUSE_MS);
  }

  /** Checks the text as it is, with no wait for a pause or a save. */
  checkNow(): void {
    this.awaitsSave = false;
    this.schedule(0);
  }

  /** A setting, the workspace or its trust has changed. */
  reconfigured(): void {
    this.settings = undefined;
    this.links.forget();
    this.stopRun();
    this.checkNow();
  }

  /** With no arguments, the document is again checked as its files say. */
  setScratch(chosen?: Chosen, selection?: Range): void {
    this.links.chosen = chosen;
    this.selection = selection;
    this.reconfigured();
  }

  /** The outcome once no work is left. */
  async settled(): Promise<Outcome> {
    for (let awaited; awaited !== this.pending;) await (awaited = this.pending);
    return this.outcome;
  }

  close(): void {
    this.updating.abort();
    this.rest({ state: "none" });
  }

  private schedule(pause: number): void {
    this.updating.abort();
    const { signal } = (this.updating = new AbortController());
    this.pending = this.update(pause, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      // In an editor that watches no files, this is the first sign that a source has moved.
      this.links.forget();
      this.rest(toFailure(error, this.path));
    });
  }

  private async update(pause: number, signal: AbortSignal): Promise<void> {
    const current = async <T>(step: T | Promise<T>): Promise<T> => {
      const value = await step;
      signal.throwIfAborted();
      return value;
    };
    this.isPausing = true;
    await current(setTimeout(pause, undefined, { signal }));
    this.isPausing = false;

    const linking = this.links.find(this.document.getText(), signal);
    // A broken link is reported only if checking is not paused.
    const linked = await current(linking.catch(() => undefined));
    if (linked?.paths.length === 0 && linked.pasted === undefined) {
      const isSummary = this.selection !== undefined || isNamedSummary(this.path ?? "");
      this.rest({ state: isSummary ? "unlinked" : "none" });
      return;
    }
    const settings = (this.settings ??= await current(this.host.settings()));
    if (settings.paused) {
      this.rest({ state: "paused" });
      return;
    }

    const onWait = (): void => {
      if (!signal.aborted) this.settle({ state: "checking" });
    };
    const sources = await current(this.host.readSources(await linking, onWait));
    const accepted = await current(this.acceptances.read());
    if (sources !== this.sources) this.stopRun();
    if (sources !== this.sources || !isDeepStrictEqual(accepted, this.accepted))
      this.awaitsSave = false;
    [this.sources, this.accepted] = [sources, accepted];
    if (this.awaitsSave && !this.run) {
      this.settle({ state: "edited" });
      return;
    }

    const outcome = await current(this.check(sources, settings));
    this.awaitsSave = settings.run === "onSave";
    this.settle(outcome);
  }

  /** A run that has begun, or has ended, is used again. */
  private async check(sources: SourceSet, settings: Settings): Promise<Outcome> {
    const { document, selection } = this;
    const { within } = this.host.folders;
    if (!this.run) this.settle({ state: "checking" });
    this.run ??= startRun({ document, selection, sources, settings, within }, this.host.check);
    const { summary, result } = this.run;
    try {
      const reviewed = withoutAccepted(await result, summary.getText(), this.accepted);
      const { findings, accepted, sentences } = reviewed;
      const { severity } = settings;
      return { state: "checked", summary, sources, findings, accepted, sentences, severity };
    } catch (error) {
      return toFailure(error, this.path);
    }
  }

  private stopRun(): void {
    this.run?.stop();
    this.run = undefined;
  }

  /** Settles on an outcome that has no findings, and lets go of the sources. */
  private rest(outcome: Outcome): void {
    this.stopRun();
    this.sources = undefined;
    this.settle(outcome);
  }

  private settle(outcome: Outcome): void {
    if (isDeepStrictEqual(outcome, this.outcome)) return;
    this.outcome = outcome;
    this.host.report(outcome);
  }
}
