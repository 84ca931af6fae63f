/** The model-labelled sentences: those written for the project, and those of public abstracts. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { whole, within } from "../../src/core/text/span";
import type { Labelled } from "./labelled";
import { fromTags, type Tagged } from "./markup";
import type { Row } from "./rows";

/** The `hard` ones are of the kinds that a model fitted on the `general` ones failed on or doubted. */
export function ownSentences(kind: "general" | "hard", rows: (name: string) => Row[]): Labelled[] {
  return [
    ...filesIn(`written/${kind}`).flatMap(({ lines }) => lines.map(fromInline)),
    ...relabelledSentences(`labels/${kind}`, rows),
  ];
}

/** A line is a row's id, a sentence's range, and each phrase's range within it with its tag. */
function relabelledSentences(folder: string, rows: (name: string) => Row[]): Labelled[] {
  return filesIn(folder).flatMap(({ name, lines }) => {
    const texts = new Map(rows(name).map(({ id, text }) => [id, text]));
    return lines.map((line) => {
      const [id = "", range = "", ...phrases] = line.split(" ");
      const text = texts.get(id);
      if (text === undefined) throw new Error(`${name} has no training row ${id}.`);
      const sentence = whole(within(whole(text), fromOffsets(range)).text);
      return fromTags(sentence, phrases.map(fromOffsets));
    });
  });
}

export function fromInline(line: string): Labelled {
  const tagged: Tagged[] = [];
  let removed = 0;
  const text = line.replace(
    /\{([^{}|]+)\|([^{}]+)\}/g,
    (all, phrase: string, tag: string, at: number) => {
      tagged.push({ start: at - removed, end: at - removed + phrase.length, tag });
      removed += all.length - phrase.length;
      return phrase;
    },
  );
  if (/[{}|]/.test(text)) throw new Error(`A mark is not closed in: ${line}`);
  return fromTags(whole(text), tagged);
}

function fromOffsets(field: string): Tagged {
  const [start, end, tag = ""] = field.split(":");
  return { start: Number(start), end: Number(end), tag };
}

function filesIn(folder: string): { name: string; lines: string[] }[] {
  return readdirSync(join(__dirname, folder))
    .filter((file) => file.endsWith(".txt"))
    .map((file) => ({
      name: file.replace(/\.txt$/, ""),
      lines: readFileSync(join(__dirname, folder, file), "utf8")
        .split("\n")
        .filter((line) => line && !line.startsWith("#")),
    }));
}
