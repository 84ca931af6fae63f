/** Prints the reader's training examples, a group a line. Usage: examples.ts TAGGED_ROWS MODEL_FOLDER */
import { loadTokenizer } from "../../src/models/tokenizer";
import { readRows, toJsonLines } from "../data";
import { seeded } from "../random";
import { toExample, type Labelled } from "./example";
import { joinMinimalPairs, labelledGroups } from "./labelled";
import type { Row } from "./row";
import { syntheticGroups } from "./synthetic";

const LONGEST = 420;

async function main(rowsPath = "", modelFolder = ""): Promise<void> {
  const tokenize = await loadTokenizer(modelFolder);
  const random = seeded(2);
  const rows = joinMinimalPairs(readRows<Row>(rowsPath));
  for (const [at, row] of rows.entries()) {
    const isUnlabelled = row.faithful === undefined || row.set === "train/llm_trials";
    const groups = isUnlabelled
      ? syntheticGroups(row, rows[at - 1] ?? row, random)
      : labelledGroups(row, random);
    for (const group of groups) {
      const cased = random.chance(0.07) ? group.map(inLowerCase) : group;
      const examples = cased.map((labelled) => toExample(labelled, tokenize));
      if (examples.every(({ ids }) => ids.length <= LONGEST))
        process.stdout.write(toJsonLines([examples]));
    }
  }
}

function inLowerCase(labelled: Labelled): Labelled {
  const claim = labelled.pair.claim.map((word) => ({ ...word, text: word.text.toLowerCase() }));
  return { ...labelled, pair: { ...labelled.pair, claim } };
}

void main(...process.argv.slice(2));
