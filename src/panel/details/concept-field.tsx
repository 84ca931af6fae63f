import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Concept } from "../../core/studies/table/concept-list";
import { searchFor, wordsOf } from "../view";

interface Props {
  readonly id?: string;
  readonly name: string;
  readonly value: string;
  readonly required?: boolean;
  readonly concepts: readonly Concept[];
  readonly onInput: (value: string) => void;
}

const MOST_SUGGESTIONS = 30;

/** A text field that suggests the table's concepts. */
export function ConceptField({ concepts, onInput, ...input }: Props): VNode {
  const list = useId();
  const isFound = searchFor(input.value);
  const suggested = concepts
    .filter(({ name }) => isFound(wordsOf(name)))
    .slice(0, MOST_SUGGESTIONS);
  return (
    <>
      <input
        {...input}
        type="text"
        list={list}
        autocomplete="off"
        pattern=".*\S.*"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <datalist id={list}>
        {suggested.map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
    </>
  );
}
