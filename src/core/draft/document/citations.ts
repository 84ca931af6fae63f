import { InputError } from "../../input-error";
import type { Study } from "../../studies/study";
import type { Span } from "../../text/span";
import { groupedBy, unique } from "../lists";
import { CITATION } from "../realize/grammar";
import type { CitationStyle } from "../settings";
import { lineEndAfter } from "./lines";
import { findReferences, FIRST_YEAR, type Reference } from "./reference-list";
import { citationKeys, referenceTo, studyFinder } from "./references";

/** A wider "range" is a pair of years or of values. */
const WIDEST_RANGE = 500;
/** With ranges written out, since a few characters can cite hundreds of studies. */
const MOST_CITED = 100_000;

/** Which study each label of a document stands for, and the labels that new sentences add. */
export class Citations {
  /** The studies that were first cited through `labelOf`, by their labels. */
  readonly added = new Map<string, Study>();
  private readonly studies = new Map<string, Study>();
  private readonly labels = new Map<string, string>();
  /** Empty unless the document cites by Pandoc keys. */
  private readonly keys = new Map<Study, string>();
  private readonly last?: Reference;
  private highest: number;

  /** A document that already cites keeps its own style. */
  constructor(
    private readonly text: string,
    studies: readonly Study[],
    style: CitationStyle,
  ) {
    const used = labelsIn(text);
    const references = findReferences(text);
    const numbers = [
      ...used.map(Number).filter((number) => number < FIRST_YEAR),
      ...references.map(({ label }) => Number(label)),
    ];
    this.last = references.at(-1);
    this.highest = numbers.reduce((a, b) => Math.max(a, b), 0);
    if (references.length) {
      const find = studyFinder(studies);
      for (const { label, words } of references) this.link(label, find(words));
    }
    if (used.some(isKey) || (numbers.length === 0 && style === "pandoc")) {
      const byKey = new Map(studies.map((study) => [study.id, study]));
      for (const [key, study] of citationKeys(studies)) {
        byKey.set(key, study);
        this.keys.set(study, `@${key}`);
      }
      for (const label of used.filter(isKey)) this.link(label, byKey.get(label.slice(1)));
    }
  }

  studyOf(label: string): Study | undefined {
    return this.studies.get(label);
  }

  /** The studies behind some labels. An unknown label is left out. */
  studiesOf(labels: readonly string[]): Study[] {
    return labels.flatMap((label) => this.studyOf(label) ?? []);
  }

  /** Whether the document cited or listed a study before anything was added. */
  knows(study: Study): boolean {
    const label = this.labels.get(study.id);
    return label !== undefined && !this.added.has(label);
  }

  labelOf(study: Study): string {
    const known = this.labels.get(study.id);
    if (known) return known;
    const label = this.keys.get(study) ?? String(++this.highest);
    this.link(label, study);
    this.added.set(label, study);
    return label;
  }

  /** Lets a study that the document only cites be cited again. */
  link(label: string, study: Study | undefined): void {
    if (!study) return;
    this.studies.set(label, study);
    this.labels.set(study.id, label);
  }

  /** The insertion that lists the added studies. Pandoc makes its own list. */
  listing(): Span | undefined {
    if (this.keys.size > 0 || this.added.size === 0) return undefined;
    const { last, text } = this;
    const entries = [...this.added].map(
      ([label, study]) =>
        `${last?.bullet ?? ""}${last?.isBracketed ? `[${label}]` : `${label}.`} ${referenceTo(study)}`,
    );
    const at = last?.end ?? lineEndAfter(text, text.trimEnd().length);
    return {
      start: at,
      end: at,
      text: `${last ? "\n" : "\n\n## References\n\n"}${entries.join("\n")}`,
    };
  }
}

/** "[1, 2]", "[1–3]" or "[@a; @b]". */
export function citationOf(labels: readonly string[]): string {
  if (labels.some(isKey)) return `[${unique(labels).join("; ")}]`;
  const numbers = unique(labels.map(Number)).sort((a, b) => a - b);
  const runs = groupedBy(
    numbers.entries(),
    ([at, number]) => `${number - at} ${Math.ceil(number / WIDEST_RANGE)}`,
  ).map((run) => run.map(([, number]) => number));
  return `[${runs.map((run) => (run.length > 2 ? [run[0], run.at(-1)].join("–") : run.join(", "))).join(", ")}]`;
}

/** The labels that a text cites, with ranges written out. */
export function labelsIn(text: string): string[] {
  let cited = 0;
  const labels = (text.match(new RegExp(CITATION, "g")) ?? []).flatMap((citation) => {
    if (citation.includes("@")) return citation.match(/(?<![\w\\])@\w(?:[\w:.-]*\w)?/g) ?? [];
    return [...citation.matchAll(/(\d+)(?:\s*[–-]\s*(\d+))?/g)].flatMap(([, from, to = from]) => {
      const width = Number(to) - Number(from) + 1;
      const length = width > 0 && width <= WIDEST_RANGE ? width : 0;
      cited += length;
      if (cited > MOST_CITED)
        throw new InputError(
          `The summary has more than the limit of ${MOST_CITED.toLocaleString("en")} citations.`,
        );
      return Array.from({ length }, (_, at) => String(Number(from) + at));
    });
  });
  return unique(labels);
}

function isKey(label: string): boolean {
  return label.startsWith("@");
}
