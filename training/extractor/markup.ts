/** The tags of `written/` and `labels/`, which `written/README.md` describes. */
import type { LinkKind, PhraseType } from "../../src/core/studies/extract/extractor";
import type { Range, Span } from "../../src/core/text/span";
import type { Labelled, Mark } from "./labelled";

export interface Tagged extends Range {
  readonly tag: string;
}

interface Parsed extends Mark {
  readonly role: "exposure" | "comparator" | "other";
  readonly group: string;
  readonly relations: readonly { readonly kind: LinkKind; readonly group: string }[];
}

const TYPES: Readonly<Record<string, PhraseType>> = {
  f: "food",
  n: "nutrition",
  x: "other",
  o: "condition",
  c: "control",
  p: "population",
  s: "size",
};
const SIGNS: Readonly<Record<string, LinkKind>> = {
  "+": "increase",
  "-": "decrease",
  "!": "control",
  $: "satisfy",
  "=": "unclear",
  "^": "unclear-increase",
  _: "unclear-decrease",
  "@": "contain",
};

export function fromTags(sentence: Span, tagged: readonly Tagged[]): Labelled {
  const marks = tagged.map(parse);
  const inGroup = (group: string): Parsed[] =>
    marks.filter((mark) => mark.role === "exposure" && mark.group === group);
  const isIn = (from: Parsed | undefined, group: string): boolean =>
    from ? inGroup(group).includes(from) : inGroup(group).length === 0;
  const results = marks
    .flatMap(({ relations }) => relations)
    .filter(({ kind }) => kind !== "contain");
  const compared = results.length ? results.map(({ group }) => group) : [""];
  return {
    sentence,
    marks,
    // Outcomes are marked in full only where a sentence reports on one.
    open: results.length ? [] : ["condition"],
    link(from?: Mark, to?: Mark) {
      const [source, target] = [from, to].map((mark) => marks.find((other) => other === mark));
      const relation = target?.relations.find(({ group }) => isIn(source, group));
      if (relation) return [relation.kind];
      const isVersus =
        target?.role === "comparator" && compared.some((group) => isIn(source, group));
      return [isVersus ? "versus" : "none"];
    },
  };
}

function parse({ start, end, tag }: Tagged): Parsed {
  const parts = /^([fnxocps]?)(v?)(\d?)((?:[-+!$=^_@]\d?)*)$/.exec(tag);
  if (!parts || !tag) throw new Error(`"${tag}" is not a tag.`);
  const [, letter = "", versus, group = "", signs = ""] = parts;
  const relations = Array.from(signs.matchAll(/(\D)(\d?)/g), ([, sign = "", of = ""]) => ({
    kind: SIGNS[sign] ?? "none",
    group: of,
  }));
  const unlettered: PhraseType[] = signs.includes("@") ? ["nutrition"] : ["condition"];
  const type = TYPES[letter];
  const isComparator = versus === "v" || (letter === "c" && !group);
  const role = isComparator ? "comparator" : /[fnx]/.test(letter) ? "exposure" : "other";
  return { start, end, types: type ? [type] : unlettered, role, group, relations };
}
