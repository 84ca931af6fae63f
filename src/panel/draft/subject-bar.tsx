import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { issuesOf } from "../../core/draft/aggregate/issues";
import { topicsOf } from "../../core/draft/select/topics";
import type { View } from "../view";
import type { Pins } from "./pins";

interface Props extends Omit<Pins, "onDraft"> {
  readonly view: View;
  /** The topic of the draft that is shown. */
  readonly topic?: string;
}

const MOST_OFFERED = 200;

/** Chooses a draft's topic and outcome, by typing or from the table's own. */
export function SubjectBar({ view, topic, request, onRequest }: Props): VNode {
  const issues = useMemo(() => issuesOf(view.included), [view]);
  const ofTopic = issues.filter(({ exposure }) =>
    exposure.toLowerCase().includes(topic?.toLowerCase() ?? ""),
  );
  const field = (
    key: "about" | "outcome",
    label: string,
    placeholder: string,
    names: readonly { name: string }[],
  ): VNode => (
    <>
      <input
        class="topic"
        aria-label={label}
        list={`${key}-names`}
        placeholder={placeholder}
        // A value would undo the typing whenever a draft arrives.
        key={request[key]}
        defaultValue={request[key] ?? ""}
        onChange={({ currentTarget }) => {
          const base = request.onlyPinned ? { citations: request.citations } : request;
          onRequest({ ...base, [key]: currentTarget.value.trim() || undefined });
        }}
      />
      <datalist id={`${key}-names`}>
        {names.slice(0, MOST_OFFERED).map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
    </>
  );
  const shown = request.onlyPinned ? "the chosen rows" : (topic ?? "the most studied");
  return (
    <div class="bar">
      {field("about", "Topic", `Topic: ${shown}`, topicsOf(issues, "exposure"))}
      {field("outcome", "Outcome", "Outcome: several", topicsOf(ofTopic, "outcome"))}
    </div>
  );
}
