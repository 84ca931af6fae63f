import { InputError } from "../../input-error";
import { isIssueKey, type Issue } from "../aggregate/issues";
import { isLaboratory } from "../aggregate/subjects";
import type { Draft, Drafter } from "../draft";
import { unique } from "../lists";
import { candidatesOf, type Candidate } from "./candidates";
import { select } from "./select";
import { mainTopic, nearest, onOutcome, onTopic, topicsOf } from "./topics";
import { worthStating } from "./worth-stating";

/** What a draft is to be about. An issue is pinned or excluded by its key, or by its outcome. */
export interface Subject {
  /** Without it, the exposure that most studies report on. */
  readonly about?: string;
  /** One bullet, on this outcome. */
  readonly outcome?: string;
  readonly pinned?: readonly string[];
  readonly excluded?: readonly string[];
  /** Nothing is added to what is pinned. */
  readonly onlyPinned?: boolean;
}

export interface Chosen extends Pick<
  Draft,
  "topic" | "subject" | "message" | "lacks" | "suggestions"
> {
  readonly chosen: readonly (readonly Candidate[])[];
}

/** The issues of each bullet or, where there are none, the reason and the nearest topics. */
export function choose(
  all: readonly Issue[],
  { about, outcome, pinned = [], excluded = [], onlyPinned }: Subject,
  { policy, vocabulary, settings }: Omit<Drafter, "realizer">,
): Chosen {
  const named = (among: readonly Issue[], name: string): readonly Issue[] =>
    isIssueKey(name)
      ? all.filter(({ keys }) => keys.includes(name))
      : onOutcome(among, name, vocabulary);
  const unwanted = new Set(excluded.flatMap((name) => named(all, name)));
  const issues = all.filter((issue) => !unwanted.has(issue));
  const ofOutcome = (some: readonly Issue[]): readonly Issue[] =>
    outcome ? onOutcome(some, outcome, vocabulary) : some;
  const topic = about ?? mainTopic(ofOutcome(all));
  const ofTopic = topic ? onTopic(issues, topic, vocabulary) : issues;
  const open = onlyPinned ? [] : worthStating(ofOutcome(ofTopic));
  const pins = pinned.flatMap((name) => {
    const found = named(ofTopic, name).filter((issue) => !unwanted.has(issue));
    // A key may outlive its row, but a name that fits nothing is a slip.
    if (found.length === 0 && !isIssueKey(name))
      throw new InputError(`"${name}" cannot be pinned: no result on the topic is about it.`);
    return found;
  });
  const wanted = new Set([...pins, ...open]);

  const candidates = candidatesOf([...wanted], settings);
  const first = candidates.filter(({ issue }) => pins.includes(issue));
  const beside = new Set(
    first.filter(({ issue }) => !open.includes(issue)).map(({ evidence }) => evidence),
  );
  const bullets = outcome ? 1 + beside.size : settings.bullets;
  const chosen = select({ candidates, pinned: first, bullets }, policy).sort(
    (a, b) => rank(a, first) - rank(b, first),
  );
  const keys = unique(pins.flatMap((issue) => issue.keys));
  const subject = { about: topic, outcome, pinned: keys, excluded };
  if (chosen.length) return { topic, chosen, subject: onlyPinned ? { onlyPinned } : subject };

  if (all.length === 0) return { chosen, message: "No study reports a result." };
  const lacksOutcome = outcome && ofTopic.length > 0;
  const suggestions = lacksOutcome
    ? nearest(outcome, topicsOf(ofTopic, "outcome"))
    : nearest(topic ?? "", topicsOf(issues, "exposure"));
  const lacking = [topic, lacksOutcome && outcome]
    .flatMap((name) => (name ? `"${name}"` : []))
    .join(" and ");
  const isLeftOut =
    !!onlyPinned ||
    (topic !== undefined && ofTopic.length === 0 && onTopic(all, topic, vocabulary).length > 0);
  const message = isLeftOut
    ? "Every chosen result is left out."
    : `No study reports a result on ${lacking}.`;
  return { topic, chosen, message, lacks: lacksOutcome ? "outcome" : "about", suggestions };
}

/** Pins lead, then comparisons of studies, and what rests on no human study comes last. */
function rank([lead]: readonly Candidate[], pinned: readonly Candidate[]): number {
  if (!lead || pinned.includes(lead)) return 0;
  if (lead.issue.reports.every(({ study }) => isLaboratory(study))) return 3;
  return lead.studies > 1 ? 1 : 2;
}
