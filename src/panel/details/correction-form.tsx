import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RELATIONS } from "../../core/studies/study";
import type { Concept } from "../../core/studies/table/concept-list";
import { DESIGN_LABELS, RELATION_LABELS, relationLabel } from "../../core/studies/table/labels";
import { splitSentences } from "../../core/text/sentences";
import type { Span } from "../../core/text/span";
import { Button } from "../controls/button";
import { edit } from "../host";
import type { RowView, StudyView } from "../view";
import { Abstract } from "./abstract";
import { ConceptField } from "./concept-field";
import { changedRowCells, studyEdits, type Values, valuesOf } from "./form-values";
import type { Editing } from "./study-details";

interface Props {
  readonly owner: StudyView;
  readonly row?: RowView;
  readonly editing: Editing;
  readonly concepts: readonly Concept[];
  readonly onDone: () => void;
}

const RELATION_CHOICES = {
  ...Object.fromEntries(RELATIONS.map((kind) => [kind, RELATION_LABELS[kind]])),
  "unclear increase": relationLabel({ relation: "unclear", trend: "increase" }),
  "unclear decrease": relationLabel({ relation: "unclear", trend: "decrease" }),
};

/** Corrects a study and one of its rows, or adds a row. */
export function CorrectionForm({ owner: { study }, row, editing, concepts, onDone }: Props): VNode {
  const [old] = useState(valuesOf(study, row?.finding));
  const [values, setValues] = useState(old);
  const [newQuote, setQuote] = useState<Span>();
  const sentences = useMemo(() => splitSentences(study.text), [study.text]);
  const quote = newQuote ?? row?.finding.quote;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const fields = form.current?.elements;
    const field = fields?.namedItem(editing.field ?? "") ?? fields?.[0];
    if (field instanceof HTMLElement) field.focus();
    if (field instanceof HTMLInputElement) field.select();
  }, [editing]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const cells = changedRowCells(old, values, newQuote);
    const edits = studyEdits(study.id, old, values);
    if (editing.adding) edits.push({ type: "addRow", study: study.id, cells });
    else if (row && Object.keys(cells).length > 0) {
      edits.push({ type: "correctRow", study: study.id, row: row.index, cells });
    }
    edit(...edits);
    onDone();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onDone();
  };

  const set = (name: keyof Values) => (value: string) => setValues({ ...values, [name]: value });
  const bound = (name: keyof Values): object => ({
    name,
    value: values[name],
    onInput: (event: Event) => set(name)((event.target as HTMLInputElement).value),
  });
  const concept = (name: keyof Values, required = true): VNode => (
    <ConceptField
      name={name}
      value={values[name]}
      required={required}
      concepts={concepts}
      onInput={set(name)}
    />
  );
  const choice = (name: keyof Values, choices: Record<string, string>): VNode => (
    <select {...bound(name)} required>
      {Object.entries(choices).map(([value, label]) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
  const sentence = (
    <select
      name="quote"
      required={!row}
      value={sentences.findIndex(({ end }) => quote && quote.start < end)}
      onInput={(event) => setQuote(sentences[Number(event.currentTarget.value)])}
    >
      {sentences.map(({ text }, index) => (
        <option value={index}>{text.length > 90 ? `${text.slice(0, 90)}…` : text}</option>
      ))}
    </select>
  );
  const rowFields = {
    Exposure: concept("exposure"),
    Relation: choice("relation", RELATION_CHOICES),
    Outcome: concept("outcome"),
    Comparator: concept("comparator", false),
    Effect: <input type="text" {...bound("effect")} />,
    Quote: sentence,
  };
  const studyFields = {
    Design: choice("design", DESIGN_LABELS),
    Population: <input type="text" {...bound("population")} />,
    Duration: <input type="text" {...bound("duration")} />,
    Size: <input type="number" min={1} {...bound("size")} />,
    Year: <input type="number" min={1000} max={9999} {...bound("year")} />,
  };
  const fields = editing.adding ? rowFields : { ...(row && rowFields), ...studyFields };
  return (
    <form class="correction" ref={form} onSubmit={submit} onKeyDown={onKeyDown}>
      <Abstract text={study.text} quote={quote} />
      <div class="fields">
        {Object.entries(fields).map(([label, field]) => (
          <label key={label}>
            <span>{label}</span>
            {field}
          </label>
        ))}
      </div>
      <div class="bar">
        <Button primary>{editing.adding ? "Add" : "Apply"}</Button>
        <Button onClick={onDone}>Cancel</Button>
        {/* Enter submits a form of several fields only if it has a native button. */}
        <button type="submit" hidden />
      </div>
    </form>
  );
}
