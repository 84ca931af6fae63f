/** Prints the extractor's examples as JSON Lines. Usage: tsx examples.ts DATA_FOLDER */
import { modelFolder } from "../../src/models/folder";
import { loadTokenizer } from "../../src/models/tokenizer";
import { toJsonLines } from "../data";
import { seeded } from "../random";
import { dimbSentences } from "./dimb";
import { plainWords, toExample } from "./example";
import type { Labelled } from "./labelled";
import { relabelledSentences, writtenSentences } from "./own";
import {
  contentSentences,
  diseaseSentences,
  outcomeSentences,
  participantSentences,
  plantSentences,
} from "./public";
import { trainingRows } from "./rows";
import { varier } from "./variants";

const LONGEST = 130;

async function main(data: string): Promise<void> {
  const tokenize = await loadTokenizer(modelFolder("extractor"));
  const rows = trainingRows(data);
  const random = seeded(0);
  const own = [...writtenSentences(), ...relabelledSentences(rows)];
  const dimb = (part: string): Labelled[] =>
    rows("dimb_re")
      .filter((row) => row.part === part)
      .flatMap(dimbSentences);
  const abstracts = dimb("abstract");
  const plain = plainWords(own);
  const vary = varier([...own, ...abstracts], random);
  // For each round, the share of a set that it sees. The sets furthest from the task fade out first.
  const plan: [string, Labelled[], number[], boolean][] = [
    ["model-labelled", own, [1, 1, 1], true],
    ["dimb_re abstracts", abstracts, [1, 1, 1], true],
    ["dimb_re results", dimb("results"), [1, 0.5, 0], false],
    [
      "contents",
      contentSentences([...rows("foodatlas"), ...rows("food_chem")]),
      [0.5, 0.5, 0.5],
      false,
    ],
    ["pico_corpus", rows("pico_corpus").flatMap(participantSentences), [0.25, 0.2, 0.1], false],
    ["evidencemap", rows("evidencemap").flatMap(outcomeSentences), [0.4, 0.3, 0], false],
    ["food_disease", diseaseSentences(rows("food_disease")), [0.5, 0.5, 0], false],
    ["ppr", plantSentences(rows("ppr")), [0.5, 0.4, 0], false],
  ];
  for (const [name, sentences, shares, isVaried] of plan) {
    const queue = shares.flatMap(() => random.shuffled(sentences));
    const examples = shares.flatMap((share, round) =>
      queue
        .splice(0, Math.round(share * sentences.length))
        .map((one) => (isVaried && round > 0 && round < shares.length - 1 ? vary(one) : one))
        .map((one) => ({ round, ...toExample(one, plain, tokenize) }))
        .filter(({ ids }) => ids.length <= LONGEST),
    );
    const tokens = examples.reduce((sum, { ids }) => sum + ids.length, 0);
    console.error(`${name}: ${sentences.length} sentences, ${tokens} tokens in all`);
    process.stdout.write(toJsonLines(examples));
  }
}

void main(process.argv[2] ?? "");
