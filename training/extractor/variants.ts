import { byPosition, edited, within, type Span } from "../../src/core/text/span";
import type { Random } from "../random";
import type { Labelled, Mark } from "./labelled";

/** Phrases whose own words bear on the label, such as a loss or a low intake, are neither swapped out nor in. */
const LOADED =
  /\b(?:low|lower|loss|gain|reduc|improv|increas|decreas|defici|group|free|needs?|requirements?)/i;
const SWAPPED = 0.45;

/** Makes copies of sentences with phrases swapped for others of their type, so that the wording is learned and not the names. */
export function varier(
  sentences: readonly Labelled[],
  random: Random,
): (one: Labelled) => Labelled {
  const pools = new Map<string, Set<string>>();
  for (const { sentence, marks } of sentences) {
    for (const mark of marks.filter((one) => isSwappable(one, sentence))) {
      const kind = kindOf(mark, sentence);
      pools.set(kind, (pools.get(kind) ?? new Set<string>()).add(within(sentence, mark).text));
    }
  }
  const lists = new Map([...pools].map(([kind, pool]) => [kind, [...pool]]));
  return (labelled) => {
    const { sentence } = labelled;
    const swaps = new Map<string, string>();
    let shift = 0;
    const moved = labelled.marks.toSorted(byPosition).map((old) => {
      const was = within(sentence, old).text;
      const other =
        isSwappable(old, sentence) &&
        random.chance(SWAPPED) &&
        random.pick(lists.get(kindOf(old, sentence)) ?? []);
      const text = swaps.get(was) ?? (other || was);
      swaps.set(was, text);
      const start = old.start + shift;
      shift += text.length - was.length;
      return { old, text, mark: { ...old, start, end: start + text.length } };
    });
    const original = (mark?: Mark): Mark | undefined => moved.find((one) => one.mark === mark)?.old;
    return {
      sentence: edited(
        sentence,
        moved.map(({ old, text }) => ({ ...old, text })),
      ),
      marks: moved.map(({ mark }) => mark),
      open: labelled.open,
      link: (from, to) => labelled.link(original(from), original(to) ?? to),
    };
  };
}

function isSwappable(mark: Mark, sentence: Span): boolean {
  const [type, other] = mark.types;
  return (
    !other && type !== "size" && type !== "control" && !LOADED.test(within(sentence, mark).text)
  );
}

/** A phrase that opens a sentence keeps its capital. */
function kindOf(mark: Mark, sentence: Span): string {
  return `${mark.types.join()} ${String(mark.start === sentence.start)}`;
}
