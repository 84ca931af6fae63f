import { matches, within, type Span } from "./span";

/** Straight and single marks also serve as apostrophes, inches and feet, so their neighbours decide. */
const QUOTED =
  /“[^“”]+”|``[^`]+?''|(?<![\p{L}\p{N}"])"(?!\s)[^"]+(?<!\s)"(?![\p{L}\p{N}])|(?<![\p{L}\p{N}.,!?'])['‘`](?=\p{L})(?:[^'‘’`"“”]|(?<=\p{L})['’](?=\p{L}))+(?<!\s)['’](?![\p{L}\p{N}])/gu;
/** An insertion in brackets, or a source's words up to one or to an ellipsis. */
const PIECE = /\[[^[\]]*\]|(?:(?!\.\s?\.\s?\.)[^…[\]])+/g;
const NEW_BLOCK = /\n\s*\n|\n\s*(?:[-*+#]|\d+\.)\s/;

/** For each sentence, the stretches of it that are quoted word for word. A quotation may run over several sentences. */
export function findQuotations(sentences: readonly Span[], document: string): Map<Span, Span[]> {
  const found = new Map<Span, Span[]>();
  for (const block of blocksOf(sentences, document)) {
    const stretches = matches(joined(block), QUOTED)
      .flatMap((quoted) =>
        matches(within(quoted, { start: quoted.start + 1, end: quoted.end - 1 }), PIECE),
      )
      .filter(({ text }) => !text.startsWith("["));
    let [first, last] = [0, 0];
    for (const sentence of block) {
      while ((stretches[first]?.end ?? Infinity) <= sentence.start) first++;
      while ((stretches[last]?.start ?? Infinity) < sentence.end) last++;
      const parts = stretches.slice(first, last).map(({ start, end }) =>
        within(sentence, {
          start: Math.max(start, sentence.start),
          end: Math.min(end, sentence.end),
        }),
      );
      if (parts.length) found.set(sentence, parts);
    }
  }
  return found;
}

function blocksOf(sentences: readonly Span[], document: string): Span[][] {
  const blocks: Span[][] = [];
  for (const sentence of sentences) {
    const last = blocks.at(-1);
    if (last && !NEW_BLOCK.test(document.slice(last.at(-1)?.end, sentence.start)))
      last.push(sentence);
    else blocks.push([sentence]);
  }
  return blocks;
}

/** The sentences in their places, with spaces between them. */
function joined(block: readonly Span[]): Span {
  const start = block[0]?.start ?? 0;
  const text = block.reduce((all, each) => all.padEnd(each.start - start) + each.text, "");
  return { start, end: start + text.length, text };
}
