/**
 * Times `sourcebound studies` beside one float32 BERT-base pass for each sentence.
 * Usage: npx tsx bench/studies-speed.ts DATA_FOLDER [ABSTRACTS]
 * PYTHON names an interpreter that has torch and transformers.
 */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { splitSentences } from "../src/core/text/sentences";
import { abstracts, timeStudies } from "./studies-run";

const [data, count = "60"] = process.argv.slice(2);
const [first = "", ...texts] = abstracts(data, Number(count) + 1);
const sentences = texts.flatMap(splitSentences).map(({ text }) => text);

// Neither side is charged for starting up.
const ours = timeStudies([first, ...texts]).seconds - timeStudies([first]).seconds;
const peer = Number(
  execFileSync(process.env.PYTHON ?? "python3", [join(__dirname, "studies_peer.py")], {
    input: JSON.stringify(sentences),
    encoding: "utf8",
  }),
);
const each = (seconds: number): string => `${((1000 * seconds) / sentences.length).toFixed(1)} ms`;
console.log(`${texts.length} abstracts, ${sentences.length} sentences`);
console.log(`For each sentence: Sourcebound ${each(ours)}, BERT-base ${each(peer)}`);
console.log(`Ratio: ${(peer / ours).toFixed(1)}`);
