import type { Extractor, Reading } from "../../../../src/core/studies/extract/extractor";
import { readStudy } from "../../../../src/core/studies/extract/read-study";
import type { Relation, Study, StudyRecord } from "../../../../src/core/studies/study";
import type { Span } from "../../../../src/core/text/span";
import { loadExtractor } from "../../../../src/models/extractor";
import { loadVocabulary } from "../../../../src/models/vocabulary";
import { fromInline } from "../../../../training/extractor/own";

/**
 * Reads a text whose phrases and links are marked as in training/extractor/written. The marks stand
 * in for the network, so that a test shows what the code around it does.
 */
export async function readMarked(text: string, record: Partial<StudyRecord> = {}): Promise<Study> {
  const [body, title] = [fromInline(text), fromInline(record.title ?? "")];
  const read = async (sentence: Span): Promise<Reading> => {
    const source = title.sentence.text.startsWith(sentence.text, sentence.start) ? title : body;
    const marks = source.marks.filter(
      ({ start }) => start >= sentence.start && start < sentence.end,
    );
    const line = source === title ? (record.title ?? "") : markedPart(text, sentence);
    const local = fromInline(line);
    const phrases = marks.map(({ start, end, types }) => ({
      start,
      end,
      text: source.sentence.text.slice(start, end),
      type: types[0]!,
      confidence: 1,
    }));
    const links = [undefined, ...local.marks].flatMap((from, row) =>
      local.marks.flatMap((to, column) => {
        const [kind = "none"] = local.link(from, to);
        return kind === "none"
          ? []
          : [{ from: phrases[row - 1], to: phrases[column]!, kind, confidence: 1 }];
      }),
    );
    return { phrases, links };
  };
  const extractor: Extractor = { ...(await loadExtractor()), read };
  const plain = { id: "1", ...record, title: title.sentence.text, text: body.sentence.text };
  return readStudy(plain, extractor, await loadVocabulary());
}

export function rowOf({ exposure, relation, outcome }: Relation): string {
  return `${exposure.name} ${relation} ${outcome.name}`;
}

/** The marks that fall inside one sentence. */
function markedPart(text: string, sentence: Span): string {
  return [...text.matchAll(/\{[^{}]+\}/g)]
    .filter(({ index }) => {
      const at = fromInline(text.slice(0, index)).sentence.end;
      return at >= sentence.start && at < sentence.end;
    })
    .join(" ");
}
