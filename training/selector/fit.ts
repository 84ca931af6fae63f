/** Fits the selection policy with REINFORCE. Usage: tsx training/selector/fit.ts DATA_FOLDER MODEL_FOLDER */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { issuesOf } from "../../src/core/draft/aggregate/issues";
import {
  candidatesOf,
  similarity,
  wordsOf,
  type Candidate,
  type Words,
} from "../../src/core/draft/select/candidates";
import { scoreOf } from "../../src/core/draft/select/policy";
import {
  INPUT_WIDTH,
  runEpisode,
  type Choice,
  type Option,
} from "../../src/core/draft/select/select";
import { onTopic } from "../../src/core/draft/select/topics";
import { worthStating } from "../../src/core/draft/select/worth-stating";
import { DEFAULT_SETTINGS } from "../../src/core/draft/settings";
import { softmax } from "../../src/core/studies/extract/classifier";
import { loadVocabulary } from "../../src/models/vocabulary";
import { seeded } from "../random";
import { Network } from "./network";
import { topicsIn } from "./topics";

/** The step's charge, the roll-outs and the discount are the paper's. */
const STEP_CHARGE = 0.2;
const ROLL_OUTS = 5;
const DISCOUNT = 0.99;
const RELEVANCE = 6;
const DIVERSITY = 0.3;
/** Two choices this alike say one thing twice. */
const TOO_ALIKE = 0.7;
const EPOCHS = 12;
const HIDDEN = [24, 12];

interface Episode extends Choice {
  readonly reference: readonly Words[];
}

interface Step {
  readonly options: readonly Option[];
  readonly chances: readonly number[];
  readonly taken: number;
  reward: number;
}

const random = seeded(3);
const network = new Network([INPUT_WIDTH, ...HIDDEN, 1], random);

async function main(data: string, folder: string): Promise<void> {
  const episodes = await episodesIn(data);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const total = random
      .shuffled(episodes)
      .reduce((sum, episode) => sum + learn(episode, 1 - (epoch - 1) / EPOCHS), 0);
    console.error(
      `Epoch ${epoch}: mean return ${(total / episodes.length).toFixed(3)} on ${episodes.length} episodes`,
    );
  }
  mkdirSync(folder, { recursive: true });
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(4)) : value;
  writeFileSync(join(folder, "policy.json"), JSON.stringify(network.policy, rounded));
}

/** Each topic in both settings, and each study that has its own conclusion. */
async function episodesIn(data: string): Promise<Episode[]> {
  const vocabulary = await loadVocabulary();
  return (await topicsIn(data, "training")).flatMap(({ name, studies, references, hasReview }) => {
    const alone = hasReview ? [] : studies.map((study) => [study]);
    const halves = [0, 1].map((half) => studies.filter((_, at) => at % 2 === half));
    return [studies, studies, ...halves, ...alone].flatMap((some, at) => {
      const own = references.filter(
        ({ study }) => hasReview || some.some(({ id }) => id === study),
      );
      const reference = own
        .flatMap(({ relations }) => relations)
        .map(({ exposure, outcome }) =>
          wordsOf({ exposure: exposure.name, outcome: outcome.name }),
        );
      const candidates = candidatesOf(
        worthStating(onTopic(issuesOf(some), name, vocabulary)),
        DEFAULT_SETTINGS,
      );
      const bullets = at === 0 ? 1 : DEFAULT_SETTINGS.bullets;
      return reference.length && candidates.length > 1
        ? [{ candidates, pinned: [], bullets, reference }]
        : [];
    });
  });
}

/** One update from several roll-outs, whose mean return at each step is the baseline. */
function learn(episode: Episode, rateShare: number): number {
  const rollOuts = Array.from({ length: ROLL_OUTS }, () => rollOut(episode));
  const returns = rollOuts.map((steps) =>
    steps.map((_, from) =>
      steps.slice(from).reduce((sum, { reward }, at) => sum + reward * DISCOUNT ** at, 0),
    ),
  );
  const baseline = (at: number): number =>
    returns.reduce((sum, own) => sum + (own[at] ?? 0), 0) / ROLL_OUTS;
  rollOuts.forEach((steps, index) => {
    steps.forEach(({ options, chances, taken }, at) => {
      const advantage = (returns[index]?.[at] ?? 0) - baseline(at);
      options.forEach(({ input }, option) =>
        network.credit(input, advantage * (Number(option === taken) - (chances[option] ?? 0))),
      );
    });
  });
  network.ascend(rateShare);
  return baseline(0);
}

function rollOut(episode: Episode): Step[] {
  const steps: Step[] = [];
  const chosen: Candidate[] = [];
  const covered = (): number =>
    episode.reference.reduce(
      (sum, wanted) =>
        sum + Math.max(0, ...chosen.map(({ words }) => similarity(words, wanted))) ** 2,
      0,
    );
  runEpisode(episode, (options) => {
    const chances = softmax(options.map(({ input }) => scoreOf(network.policy, input)));
    let rest = random.below(1e6) / 1e6;
    const taken = Math.max(
      0,
      chances.findIndex((chance) => (rest -= chance) < 0),
    );
    const action = options[taken]?.action;
    const before = covered();
    if (typeof action === "object") chosen.push(action);
    steps.push({
      options,
      chances,
      taken,
      reward: RELEVANCE * (covered() - before) - (typeof action === "object" ? STEP_CHARGE : 0),
    });
    return taken;
  });
  const isDiverse = chosen.every((one, at) =>
    chosen.slice(0, at).every(({ words }) => similarity(words, one.words) < TOO_ALIKE),
  );
  const last = steps.at(-1);
  if (last && isDiverse) last.reward += DIVERSITY;
  return steps;
}

void main(process.argv[2] ?? "", process.argv[3] ?? "");
