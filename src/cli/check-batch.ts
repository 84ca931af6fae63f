import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { checkSummary, UncheckableError } from "../core/check/check-summary";
import type { Reader } from "../core/check/reader";
import type { Result } from "../core/check/result";
import { SourceIndex } from "../core/check/source-index";
import { InputError, messageOf } from "../core/input-error";
import { whole } from "../core/text/span";
import { MEGABYTE, MOST_TEXT_BYTES } from "../formats/limits";
import { decodeUtf8 } from "../formats/utf8";
import { unreadable } from "../workspace/text-file";
import { fail, noteFindings } from "./exit";

/** Checks JSON Lines rows as they are read, and prints a result for each, in order. */
export async function checkBatch(path: string, reader: Reader): Promise<void> {
  let index: SourceIndex | undefined;
  let rows = 0;
  for await (const { line, number } of linesOf(path)) {
    rows++;
    let id: unknown = String(number);
    try {
      const row = parseRow(line);
      id = row.id ?? id;
      const [text, summary] = [textField(row, "source"), textField(row, "summary")];
      if (index?.sources[0]?.text !== text) index = new SourceIndex([{ name: "source", text }]);
      const result = await checkSummary({ text: summary, markup: "markdown" }, index, reader).catch(
        (error: unknown) => asFinding(error, summary),
      );
      noteFindings(result.findings.length);
      console.log(JSON.stringify({ id, ...result }));
    } catch (error) {
      console.log(JSON.stringify({ id, error: messageOf(error) }));
      fail(`${path}:${number}: ${messageOf(error)}`);
    }
  }
  if (!rows) throw new InputError(`${path}: the file is empty`);
}

/** Any large collection has a few rows in another language. They are not broken, and must not look clean. */
function asFinding(error: unknown, summary: string): Result {
  if (!(error instanceof UncheckableError)) throw error;
  const message = `Not checked: ${error.message}`;
  return {
    risk: 0.5,
    findings: [
      { ...whole(summary), kind: "unsupported", confidence: 0.5, message, evidence: [], fixes: [] },
    ],
    fixed: summary,
    sentences: [],
  };
}

async function* linesOf(path: string): AsyncGenerator<{ line: Buffer; number: number }> {
  // Read as UTF-8, a wrong byte would be replaced unseen. Latin-1 hands each over as it is.
  const input = createReadStream(path, "latin1");
  // readline has no limit of its own, and would gather an endless line.
  let unbroken = 0;
  input.on("data", (chunk) => {
    unbroken = /[\r\n]/.test(String(chunk)) ? 0 : unbroken + chunk.length;
    if (unbroken > MOST_TEXT_BYTES)
      input.destroy(
        new InputError(`a row is too large (the limit is ${MOST_TEXT_BYTES / MEGABYTE} MB)`),
      );
  });
  let number = 0;
  try {
    for await (const bytes of createInterface({ input, crlfDelay: Infinity })) {
      const line = Buffer.from(bytes, "latin1");
      number++;
      if (line.includes(0)) throw new InputError("a binary or UTF-16 file, not UTF-8 text");
      if (String(line).trim()) yield { line, number };
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    input.destroy();
  }
}

function parseRow(line: Buffer): Record<string, unknown> {
  const json = decodeUtf8(line).trim();
  try {
    return Object(JSON.parse(json)) as Record<string, unknown>;
  } catch {
    throw new InputError("The row is not valid JSON.");
  }
}

function textField(row: Record<string, unknown>, field: string): string {
  const value = row[field];
  if (typeof value !== "string") throw new InputError(`The row has no "${field}" text.`);
  return value;
}
