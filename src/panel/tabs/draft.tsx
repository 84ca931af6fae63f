import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { referenceTo } from "../../core/draft/document/references";
import { unescaped } from "../../core/draft/phrases";
import type { Sentence } from "../../core/draft/write-bullet";
import { Button } from "../controls/button";
import { BulletView } from "../draft/bullet";
import { Grounds } from "../draft/grounds";
import type { Pins } from "../draft/pins";
import { SubjectBar } from "../draft/subject-bar";
import { useDraft } from "../draft/use-draft";
import { send } from "../host";
import { count, type RowView, type View } from "../view";

interface Props extends Omit<Pins, "onDraft"> {
  readonly view: View;
  /** A hidden tab drafts nothing, and neither does one whose table is still filling. */
  readonly isShown: boolean;
  readonly onShowRow: (row: RowView) => void;
}

export function DraftTab({ view, isShown, request, onRequest, onShowRow }: Props): VNode {
  const { draft, failure, isBusy } = useDraft(view, request, isShown);
  const [chosen, setChosen] = useState<Sentence>();
  const bullets = draft?.bullets ?? [];
  const selected = bullets
    .flatMap(({ sentences }) => sentences)
    .find((sentence) => sentence === chosen);
  // The pane of quotes may have opened over it.
  useEffect(() => {
    document.querySelector(".sentence[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const isUnready = isBusy || bullets.length === 0;
  const { wording = 0, pinned = [], excluded = [] } = request;
  const style = request.citations ?? (draft?.cited[0]?.[0].startsWith("@") ? "pandoc" : "numbered");
  return (
    <>
      {isShown && (
        <SubjectBar view={view} topic={draft?.topic} request={request} onRequest={onRequest} />
      )}
      <div class="bar pair">
        <Button primary disabled={isUnready} onClick={() => send({ type: "openDraft", request })}>
          Open as Document
        </Button>
        <Button disabled={isUnready} onClick={() => send({ type: "insertDraft", request })}>
          Insert
        </Button>
        <Button
          disabled={bullets.length === 0}
          onClick={() => onRequest({ ...request, wording: wording + 1 })}
        >
          Reword
        </Button>
        <select
          aria-label="Citations"
          value={style}
          onChange={({ currentTarget }) =>
            onRequest({
              ...request,
              citations: currentTarget.value === "pandoc" ? "pandoc" : "numbered",
            })
          }
        >
          <option value="numbered">Numbered</option>
          <option value="pandoc">Pandoc keys</option>
        </select>
        {pinned.length + excluded.length > 0 && (
          <button
            class="link"
            onClick={() => onRequest({ ...request, pinned: [], excluded: [], onlyPinned: false })}
          >
            Reset ({count(pinned.length, "pin")}, {excluded.length} left out)
          </button>
        )}
      </div>
      <div class="draft" role="region" aria-label="Draft" aria-busy={isBusy}>
        {bullets.map((bullet) => (
          <BulletView
            key={bullet.issues[0]}
            bullet={bullet}
            request={request}
            selected={selected}
            onRequest={onRequest}
            onSelect={setChosen}
          />
        ))}
        <ul class="references">
          {draft?.cited.map(([label, study]) => (
            <li>
              [{label}] {unescaped(referenceTo(study))}
            </li>
          ))}
        </ul>
        {bullets.length === 0 && (
          <p class="empty" role="status">
            {failure ?? draft?.message ?? "Drafting…"}
            {!!draft?.suggestions?.length && " These are the nearest:"}
          </p>
        )}
        <div class="suggestions">
          {draft?.suggestions?.map((name) => (
            <button
              class="link"
              onClick={() => onRequest({ ...request, [draft.lacks ?? "about"]: name })}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      {selected && (
        <Grounds
          view={view}
          sentence={selected}
          onShow={onShowRow}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
