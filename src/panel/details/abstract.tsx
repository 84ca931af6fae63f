import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mention } from "../../core/studies/study";
import { byPosition, contains, type Range } from "../../core/text/span";

interface Props {
  readonly text: string;
  readonly quote?: Range;
  readonly mentions?: readonly Mention[];
}

/** An abstract, scrolled to its highlighted quote. */
export function Abstract({ text, quote, mentions = [] }: Props): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const scroll = (): void => {
      const top = box.current?.querySelector("mark")?.offsetTop ?? 0;
      box.current?.scrollTo(0, top - box.current.clientHeight / 4);
    };
    // It also fires at once, and when a hidden tab comes into view.
    const observer = new ResizeObserver(scroll);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [text, quote?.start]);
  return (
    <p class="scrolls abstract" ref={box} tabIndex={0}>
      {quote ? (
        <>
          {text.slice(0, quote.start)}
          <mark>{emphasized(text, quote, mentions)}</mark>
          {text.slice(quote.end)}
        </>
      ) : (
        text || "This record has no abstract."
      )}
    </p>
  );
}

function emphasized(text: string, quote: Range, mentions: readonly Mention[]): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let at = quote.start;
  for (const mention of mentions.toSorted(byPosition)) {
    if (mention.inTitle || !contains({ start: at, end: quote.end }, mention)) continue;
    parts.push(text.slice(at, mention.start), <b>{text.slice(mention.start, mention.end)}</b>);
    at = mention.end;
  }
  return [...parts, text.slice(at, quote.end)];
}
