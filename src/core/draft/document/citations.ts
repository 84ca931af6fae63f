import type { Study } from "../../studies/study";
import type { Span } from "../../text/span";
import { unique } from "../lists";
import { CITATION } from "../realize/grammar";
import type { CitationStyle } from "../settings";
import {
  citationKeys,
  findReferences,
  referenceTo,
  studyFinder,
  type Reference,
} from "./references";

/** A wider "range" is a pair of years or of values. */
const WIDEST_RANGE = 500;

/** Which study each label of a document stands for, and the labels that new sentences add. */
export class Citations {
  readonly style: CitationStyle;
  readonly references: readonly Reference[];
  /** The studies that were first cited through `labelOf`, by their labels. */
  readonly added = new Map<string, Study>();
  private readonly studies = new Map<string, Study>();
  private readonly labels = new Map<string, string>();
  private readonly keys: ReadonlyMap<string, Study>;
  private highest: number;

  /** A document that already cites keeps its own style. */
  constructor(
    private readonly text: string,
    studies: readonly Study[],
    style: CitationStyle,
  ) {
    const used = labelsIn(text);
    this.references = findReferences(text);
    const numbers = [...used, ...this.references.map(({ label }) => label)]
      .map(Number)
      .filter((number) => number < 1500);
    this.highest = numbers.reduce((a, b) => Math.max(a, b), 0);
    this.style = used.some((label) => label.startsWith("@"))
      ? "pandoc"
      : numbers.length
        ? "numbered"
        : style;
    this.keys = this.style === "pandoc" ? citationKeys(studies) : new Map();
    const find = studyFinder(studies);
    for (const { label, text: entry } of this.references) this.link(label, find(entry));
    for (const label of used)
      this.link(
        label,
        this.keys.get(label.slice(1)) ?? studies.find(({ id }) => `@${id}` === label),
      );
  }

  studyOf(label: string): Study | undefined {
    return this.studies.get(label);
  }

  /** Whether the document cited or listed a study before anything was added. */
  knows(study: Study): boolean {
    const label = this.labels.get(study.id);
    return label !== undefined && !this.added.has(label);
  }

  labelOf(study: Study): string {
    const known = this.labels.get(study.id);
    if (known) return known;
    const key = [...this.keys].find(([, other]) => other === study)?.[0];
    const label = key ? `@${key}` : String(++this.highest);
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
    if (this.style === "pandoc" || this.added.size === 0) return undefined;
    const last = this.references.at(-1);
    const entries = [...this.added].map(
      ([label, study]) => `${last?.isBracketed ? `[${label}]` : `${label}.`} ${referenceTo(study)}`,
    );
    const at = last?.end ?? this.text.trimEnd().length;
    return {
      start: at,
      end: at,
      text: `${last ? "\n" : "\n\n## References\n\n"}${entries.join("\n")}`,
    };
  }
}

/** "[1, 2]", "[1–3]" or "[@a; @b]". */
export function citationOf(labels: readonly string[]): string {
  if (labels.some((label) => label.startsWith("@"))) return `[${unique(labels).join("; ")}]`;
  const numbers = unique(labels.map(Number)).sort((a, b) => a - b);
  const isInner = (at: number): boolean => numbers[at + 1] === (numbers[at - 1] ?? NaN) + 2;
  const parts = numbers.map((number, at) =>
    isInner(at) ? "" : `${at === 0 ? "" : isInner(at - 1) ? "–" : ", "}${number}`,
  );
  return `[${parts.join("")}]`;
}

/** The labels that a text cites, with ranges written out. */
export function labelsIn(text: string): string[] {
  const labels = (text.match(new RegExp(CITATION, "g")) ?? []).flatMap((citation) => {
    if (citation.includes("@")) return citation.match(/(?<![\w\\])@\w(?:[\w:.-]*\w)?/g) ?? [];
    return [...citation.matchAll(/(\d+)(?:\s*[–-]\s*(\d+))?/g)].flatMap(([, from, to = from]) => {
      const count = Number(to) - Number(from) + 1;
      return Array.from({ length: count > WIDEST_RANGE ? 0 : count }, (_, at) =>
        String(Number(from) + at),
      );
    });
  });
  return unique(labels);
}
