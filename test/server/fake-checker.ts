import { once } from "node:events";
import { PassThrough } from "node:stream";
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type InitializeParams,
} from "vscode-languageserver/node";
import { checkableClaims } from "../../src/core/check/check-summary";
import type { Finding } from "../../src/core/check/result";
import type { SourceIndex } from "../../src/core/check/source-index";
import { toResult } from "../../src/core/check/to-result";
import { matches } from "../../src/core/text/span";
import type { Checker } from "../../src/server/checker";
import { serveChecking } from "../../src/server/checking";
import type { Settings } from "../../src/server/settings";
import { temporaryFolder, type Files } from "../harness/folders";
import { EditorStandIn } from "./editor-stand-in";

export const SUMMARY = "r.summary.md";
export const SOURCE = "r.source.txt";
export const FILES = { [SOURCE]: "\uFEFFIt has 27 beams." };

/** In place of the model: a number other than the first in the sources is a finding. */
export const compareNumbers: Checker = async (summary, index) => {
  const { passage } = index.sentences.find(({ passage }) => /\d/.test(passage.text))!;
  const right = /\d+/.exec(passage.text)![0];
  const common = { confidence: 1, evidence: [passage] };
  const sentences = checkableClaims(summary, index.sources).map((claim) => {
    const findings = matches(claim, /\d+/g)
      .filter((span) => span.text !== right)
      .map((span): Finding => ({
        ...span,
        ...common,
        kind: "contradicted",
        message: `Not ${span.text}.`,
        fixes: [
          { ...span, ...common, text: right, preferred: span.text !== "5" },
          { ...span, ...common, text: "", preferred: false },
        ],
      }));
    return { ...claim, risk: 0, findings, evidence: [passage] };
  });
  return toResult(summary.text, sentences);
};

/** Its check of one text lasts until it is cancelled, so that an edit is sure to overtake it. */
export function stallingOn(text: string): Checker {
  return async (summary, index, signal, settings) => {
    if (summary.text === text) await once(signal, "abort");
    return compareNumbers(summary, index, signal, settings);
  };
}

/** A server in this process, with the calls that reach its checker. */
export async function start(
  files: Files,
  params: Partial<InitializeParams> = {},
  checker = compareNumbers,
) {
  const calls: { index: SourceIndex; signal: AbortSignal; settings: Settings }[] = [];
  const [up, down] = [new PassThrough(), new PassThrough()];
  const server = createConnection(new StreamMessageReader(up), new StreamMessageWriter(down));
  serveChecking(server, (summary, index, signal, settings) => {
    calls.push({ index, signal, settings });
    return checker(summary, index, signal, settings);
  });
  server.listen();
  const editor = new EditorStandIn(createMessageConnection(down, up), temporaryFolder(files));
  await editor.initialize(params);
  return { editor, calls };
}
