import type { VNode } from "preact";
import { unescaped } from "../../core/draft/phrases";
import type { Bullet, Sentence } from "../../core/draft/write-bullet";
import { isPinned, togglePins, type Pins } from "./pins";

interface Props extends Omit<Pins, "onDraft"> {
  readonly bullet: Bullet;
  readonly selected?: Sentence;
  readonly onSelect: (sentence: Sentence) => void;
}

const CONFLICTS = { opposite: "opposite results", partial: "an effect beside no clear effect" };

export function BulletView({ bullet, request, selected, onRequest, onSelect }: Props): VNode {
  const { operator, conflict, issues, sentences } = bullet;
  const leaveOut = (): void =>
    onRequest({ ...request, excluded: [...(request.excluded ?? []), ...issues] });
  return (
    <article>
      <header>
        <span class={conflict ? "tag contradiction" : "tag"}>
          {operator.replace("population-", "population ")}
          {conflict && `: ${CONFLICTS[conflict]}`}
        </span>
        {!request.onlyPinned && (
          <button class="link" onClick={() => onRequest(togglePins(request, issues))}>
            {isPinned(request, issues) ? "Unpin" : "Pin"}
          </button>
        )}
        <button class="link" onClick={leaveOut}>
          Leave Out
        </button>
      </header>
      <p>
        {sentences.map((sentence) => (
          <>
            {/* A real button would not wrap with the text. */}
            <span
              class="sentence"
              role="button"
              tabIndex={0}
              aria-pressed={sentence === selected}
              onClick={() => onSelect(sentence)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                onSelect(sentence);
              }}
            >
              {unescaped(sentence.text)}
            </span>{" "}
          </>
        ))}
      </p>
    </article>
  );
}
