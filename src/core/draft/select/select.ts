import { isLaboratory } from "../aggregate/subjects";
import { groupedBy } from "../lists";
import { ENCODING_WIDTH, similarity, type Candidate } from "./candidates";
import { scoreOf, type Policy } from "./policy";

type Action = Candidate | "stop" | "new list";

/** An action that is open, with the policy's input for it. */
export interface Option {
  readonly action: Action;
  readonly input: readonly number[];
}

export interface Choice {
  readonly candidates: readonly Candidate[];
  /** These come first, however many they are. */
  readonly pinned: readonly Candidate[];
  readonly bullets: number;
}

const MOST_IN_A_BULLET = 4;
const NOTHING: readonly number[] = Array<number>(ENCODING_WIDTH).fill(0);
export const INPUT_WIDTH = 2 * ENCODING_WIDTH + 7;

/** The candidates of each bullet, by the policy's best action at every step. */
export function select(choice: Choice, policy: Policy): Candidate[][] {
  return runEpisode(choice, (options) => {
    const scores = options.map(({ input }) => scoreOf(policy, input));
    return scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
  });
}

/** The decision process, which training and drafting share. `choose` gives the index of an option. */
export function runEpisode(
  choice: Choice,
  choose: (options: readonly Option[]) => number,
): Candidate[][] {
  const closed = groupedBy(choice.pinned, ({ evidence }) => evidence).flatMap(inBullets);
  let open: Candidate[] = [];
  while (closed.length < choice.bullets) {
    const chosen = [...closed.flat(), ...open];
    const options = actionsAt(choice, closed, open).map((action) => ({
      action,
      input: inputOf(action, chosen, open.length, closed.length / choice.bullets),
    }));
    const action = options[choose(options)]?.action ?? "stop";
    if (action === "stop") break;
    if (action === "new list") closed.push(open);
    open = action === "new list" ? [] : [...open, action];
  }
  return open.length ? [...closed, open] : closed;
}

function actionsAt(
  { candidates, bullets }: Choice,
  closed: readonly Candidate[][],
  open: readonly Candidate[],
): Action[] {
  const used = new Set([...closed.flat(), ...open].map(({ evidence }) => evidence));
  const left = candidates.filter(({ evidence }) => !used.has(evidence));
  // A study gets a second bullet to itself only where one or two are all that there is to tell.
  const told = new Set([...closed.flat(), ...open].map(soleStudy));
  const untold = left.filter((one) => one.studies > 1 || !told.has(soleStudy(one)));
  const unused = untold.length || told.size > 2 ? untold : left;
  const [first] = open;
  if (!first) {
    // A draft is for comparing studies, so comparisons in people have the first claim on its bullets.
    const compared = unused.filter(comparesPeople);
    return compared.length ? compared : unused.length ? unused : ["stop"];
  }
  const companions = candidates.filter(
    (one) => one.evidence === first.evidence && !open.includes(one),
  );
  // Null results alone would misrepresent a study that also found an effect.
  const effects = companions.filter(hasEffect);
  if (effects.length && open.length < MOST_IN_A_BULLET && !open.some(hasEffect)) return effects;
  const hasRoom = unused.length > 0 && closed.length + 1 < bullets;
  const mustGoOn = hasRoom && unused.some(({ studies }) => studies > 1);
  return [
    ...(open.length < MOST_IN_A_BULLET ? companions : []),
    ...(hasRoom ? (["new list"] as const) : []),
    ...(mustGoOn ? [] : (["stop"] as const)),
  ];
}

/** The step, the action's encoding, and the encoding of the nearest candidate already chosen. */
function inputOf(
  action: Action,
  chosen: readonly Candidate[],
  inBullet: number,
  filled: number,
): number[] {
  const step = [
    chosen.length / 5,
    inBullet / 2,
    filled,
    Number(action === "stop"),
    Number(action === "new list"),
  ];
  if (typeof action === "string")
    return [...step, 0, 0, ...NOTHING, ...(chosen.at(-1)?.encoding ?? NOTHING)];
  const likeness = chosen.map(({ words }) => similarity(words, action.words));
  const most = Math.max(0, ...likeness);
  const nearest = chosen[likeness.lastIndexOf(most)];
  return [...step, 1, most, ...action.encoding, ...(nearest?.encoding ?? NOTHING)];
}

function hasEffect({ issue }: Candidate): boolean {
  return issue.reports.some(({ result }) => result !== "unclear");
}

function comparesPeople({ issue, studies }: Candidate): boolean {
  return studies > 1 && issue.reports.some(({ study }) => !isLaboratory(study));
}

function soleStudy({ issue, studies }: Candidate): unknown {
  return studies === 1 ? issue.reports[0]?.study : undefined;
}

function inBullets(group: readonly Candidate[]): Candidate[][] {
  return Array.from({ length: Math.ceil(group.length / MOST_IN_A_BULLET) }, (_, at) =>
    group.slice(at * MOST_IN_A_BULLET, (at + 1) * MOST_IN_A_BULLET),
  );
}
