/** Prints the examples of pass 1 or 2 as JSON Lines. Usage: tsx examples.ts DATA_FOLDER PASS */
import { modelFolder } from "../../src/models/folder";
import { loadTokenizer } from "../../src/models/tokenizer";
import { toJsonLines } from "../data";
import { seeded } from "../random";
import { dimbSentences } from "./dimb";
import { plainWords, toExample } from "./example";
import type { Labelled } from "./labelled";
import { ownSentences } from "./own";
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

interface Part {
  readonly name: string;
  readonly sentences: readonly Labelled[];
  /** For each pass and each of its rounds, the share of the sentences that it sees. */
  readonly shares: readonly [first: number[], second: number[]];
  readonly isVaried?: boolean;
}

async function main(data: string, pass: number): Promise<void> {
  const tokenize = await loadTokenizer(modelFolder("extractor"));
  const rows = trainingRows(data);
  const random = seeded(pass - 1);
  const [general, hard] = [ownSentences("general", rows), ownSentences("hard", rows)];
  const dimb = (part: string): Labelled[] =>
    rows("dimb_re")
      .filter((row) => row.part === part)
      .flatMap(dimbSentences);
  const abstracts = dimb("abstract");
  const plain = plainWords([...general, ...hard]);
  const vary = varier([...general, ...hard, ...abstracts], random);
  // prettier-ignore
  const plan: Part[] = [
    { name: "general", sentences: general, shares: [[1, 1, 1], [0.7, 0.7, 0.7, 0.9, 1]], isVaried: true },
    { name: "hard", sentences: hard, shares: [[], [1, 1, 1, 1, 1]], isVaried: true },
    { name: "dimb_re abstracts", sentences: abstracts, shares: [[1, 1, 1], [0.7, 0.7, 0.6, 1, 1]], isVaried: true },
    // The sets furthest from the task fade out first.
    { name: "dimb_re results", sentences: dimb("results"), shares: [[1, 0.5], [0.5, 0.5]] },
    { name: "contents", sentences: contentSentences([...rows("foodatlas"), ...rows("food_chem")]), shares: [[0.5, 0.5, 0.5], [0.3, 0.3, 0.3, 0.3, 0.3]] },
    { name: "pico_corpus", sentences: rows("pico_corpus").flatMap(participantSentences), shares: [[0.25, 0.2, 0.1], [0.1, 0.1, 0.1, 0.1, 0.1]] },
    { name: "evidencemap", sentences: rows("evidencemap").flatMap(outcomeSentences), shares: [[0.4, 0.3], [0.3]] },
    { name: "food_disease", sentences: diseaseSentences(rows("food_disease")), shares: [[0.5, 0.5], [0.5]] },
    { name: "ppr", sentences: plantSentences(rows("ppr")), shares: [[0.5, 0.4], [0.3]] },
  ];
  for (const { name, sentences, isVaried, shares: passes } of plan) {
    const shares = passes[pass - 1] ?? [];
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

void main(process.argv[2] ?? "", Number(process.argv[3]));
