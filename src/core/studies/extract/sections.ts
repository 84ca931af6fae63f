import { splitSentences } from "../../text/sentences";
import { within, type Span } from "../../text/span";
import { classify, indexOfMost, termsOf, type Classifier } from "./classifier";

export const ROLES = ["background", "aim", "methods", "results", "conclusion"] as const;
export type Role = (typeof ROLES)[number] | "title" | "notice";

export interface Sentence extends Span {
  readonly role: Role;
}

/** A sentence without its heading, and the roles that the heading above it allows. */
interface Headed extends Span {
  readonly allowed: readonly Role[];
}

const HEADING_WORDS: readonly (readonly [Role, RegExp])[] = [
  ["notice", /regist|funding|keywords?|copyright|supplementary|disclosure|abbreviations/i],
  ["background", /background|introduction|context|importance|rationale|scope|ethnopharm/i],
  ["aim", /\baims?\b|objective|purpose|hypothesis|goal/i],
  [
    "methods",
    /method|design|setting|participants|patients|subjects|animals|intervention|measure|material|procedure|sources|selection|criteria|extraction|collection|search|exposure|population/i,
  ],
  ["results", /results?|findings|synthesis|observations/i],
  ["conclusion", /conclusion|interpretation|discussion|significance|implications/i],
];
/** A few words that end in a colon, fill the line, are in capitals or run into a sentence. */
const HEADING =
  /^(?:[\p{L}'’/&,()-]+ ){0,5}?[\p{L}'’/&,()-]+(?: ?:\s*|\.?$)|^(?:[A-Z'’/&,]{3,} ){1,5}(?=\p{Lu}\P{Lu}|\d)|^(?:Background|Objectives?|Methods|Results|Conclusions?) (?=\p{Lu})/u;
const FILLERS =
  /\b(?:and|of|the|main|key|study|trial|authors?|clinical|principal|outcomes?|data|research|primary|secondary|analysis|relevance|number|information|electronic)\b/gi;

/** The sentences of an abstract, each with its part in it. Headings decide where there are any. */
export function sentencesOf(text: string, hasTitle: boolean, roles: Classifier): Sentence[] {
  const all = headedSentences(text, hasTitle);
  const body = all.filter(({ allowed }) => !allowed.includes("title"));
  const chances = body.map((_, index) => classify(roles, roleTerms(body, index)));
  const likeliest = likeliestRoles(body, chances);
  // A few bare claims are no abstract, and have no background to leave out.
  const describesStudy =
    body.filter(({ text }) => text.length > 30).length > 2 &&
    likeliest.some((role) => role === "aim" || role === "methods");
  const path = describesStudy || body.some(({ allowed }) => allowed !== ROLES) ? likeliest : [];
  const titles = all.slice(0, all.length - body.length);
  return [
    ...titles.map(({ start, end, text }) => ({ start, end, text, role: "title" as const })),
    ...body.map(({ start, end, text }, at) => ({ start, end, text, role: path[at] ?? "results" })),
  ];
}

export function headedSentences(text: string, hasTitle: boolean): Headed[] {
  const titleEnd = hasTitle ? 0 : titleOf(text).length;
  let allowed: readonly Role[] = ROLES;
  return splitSentences(text).flatMap((sentence): Headed[] => {
    if (sentence.end <= titleEnd) return [{ ...sentence, allowed: ["title"] }];
    const heading = HEADING.exec(sentence.text)?.[0] ?? "";
    const named = rolesNamedBy(heading);
    if (!named.length) return [{ ...sentence, allowed }];
    allowed = named;
    const rest = within(sentence, { start: sentence.start + heading.length, end: sentence.end });
    return rest.text ? [{ ...rest, allowed }] : [];
  });
}

/** Pasted text often opens with its title, on a line of its own above a longer abstract. */
export function titleOf(text: string): string {
  const line = /^\s*[^\r\n]{15,400}(?=(?:\r\n?|\n)\s*\P{Ll})/u.exec(text)?.[0] ?? "";
  const standsApart = /^(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/.test(
    text.slice(line.length, line.length + 9),
  );
  const isHeaded = rolesNamedBy(HEADING.exec(line.trim())?.[0] ?? "").length > 0;
  const isWholeLine = standsApart || splitSentences(text.slice(0, 900))[0]?.end === line.length;
  return isWholeLine && !isHeaded && text.length > 3 * line.length ? line : "";
}

/** What the role of a sentence is told from: its words, its opening and its place. */
export function roleTerms(sentences: readonly Span[], index: number): Set<string> {
  const text = sentences[index]?.text ?? "";
  return new Set([
    ...termsOf(text),
    ...termsOf(text.slice(0, 25), "^"),
    ...["a", "b", "c"].flatMap((copy) => [
      `@${copy}${Math.floor((8 * index) / sentences.length)}`,
      `@${copy}-${Math.min(3, sentences.length - index)}`,
    ]),
  ]);
}

/** "Results" and "Methods and findings" are headings; "The results were as follows" is not. */
function rolesNamedBy(heading: string): Role[] {
  const words = heading.replace(FILLERS, "").match(/\p{L}{3,}/gu) ?? [];
  const named = words.map((word) => HEADING_WORDS.find(([, names]) => names.test(word))?.[0]);
  if (!named.every((role) => role !== undefined)) return [];
  if (named.includes("notice")) return ["notice"];
  if (named.includes("conclusion") && !named.includes("results")) return ["conclusion"];
  // The aim often closes a "Background", and a "Purpose" often opens with background.
  const opens = named.includes("background") || named.includes("aim");
  return [...new Set<Role>([...named, ...(opens ? (["background", "aim"] as const) : [])])];
}

/** The cost, in log chance, of going back to an earlier part of the abstract. */
const STEP_BACK = 3;

function likeliestRoles(sentences: readonly Headed[], chances: readonly number[][]): Role[] {
  let scores: number[] = ROLES.map(() => 0);
  const origins = sentences.map(({ allowed }, index) => {
    const ways = ROLES.map((_, to) =>
      scores.map((score, from) => score - (from > to ? STEP_BACK : 0)),
    );
    scores = ROLES.map((role, to) => {
      const fits = allowed.includes(role) || allowed.includes("notice");
      return Math.max(...(ways[to] ?? [])) + (fits ? Math.log(chances[index]?.[to] ?? 0) : -1e3);
    });
    return ways.map(indexOfMost);
  });
  const path: Role[] = [];
  let state = indexOfMost(scores);
  for (let index = sentences.length - 1; index >= 0; index--) {
    path.push(
      sentences[index]?.allowed.includes("notice") ? "notice" : (ROLES[state] ?? "results"),
    );
    state = origins[index]?.[state] ?? 0;
  }
  return path.reverse();
}
