import { unwrapped } from "../../text/spacing";
import { edited, whole } from "../../text/span";
import * as grammar from "./grammar";
import { joinedVerdictIn } from "./joined-verdict";
import { LINKS, type Statement, type Verdict, type Wording } from "./wording";

const ENDING = new RegExp(`^(?<body>[^]+) (?<citation>${grammar.CITATION})\\.$`);
/** Patterns with several slots take long on a long text, and no draft's sentence is this long. */
const LONGEST = 700;
const GLUE = { " ": "\uE000", ",": "\uE001" } as const;

/**
 * What a sentence says, if every word of it is understood. `names` are kept whole, so that
 * "sodium reduced bread" is not read as something that sodium did.
 */
export function readBack(sentence: string, names: readonly string[] = []): Wording | undefined {
  const full = unwrapped(sentence);
  const joined = joinedVerdictIn(whole(full));
  const alone = readSentence(full, names);
  if (!joined || (alone && !alone.statement)) return alone;
  const bare = readSentence(edited(whole(full), [joined.removal]).text, names);
  return bare?.statement && { ...bare, verdict: { kind: joined.kind } };
}

/** Whether two wordings say the same, whatever the case of their letters. */
export function saysTheSame(a: Wording, b: Wording): boolean {
  const content = ({ link, statement: s, verdict: v, citation }: Wording): string =>
    [link, s?.studies, s?.result, s?.isCausal, s?.pair?.exposure, s?.pair?.outcome, s?.rider]
      .concat(v?.kind, v?.detail, v?.scope, citation)
      .join("\n")
      .toLowerCase()
      .replace(/\bthe (?=risk of )/g, "");
  return content(a) === content(b);
}

function readSentence(text: string, names: readonly string[]): Wording | undefined {
  const { body, citation } = ENDING.exec(text)?.groups ?? {};
  if (body === undefined || citation === undefined || body.length > LONGEST) return undefined;
  const glued = withWhole(names, body);
  const verdict = readVerdict(glued);
  if (verdict) return { verdict, citation };
  const link = LINKS.find((kind) => grammar.LINK_WORDS[kind].test(glued));
  const statement = readStatement(link ? glued.replace(grammar.LINK_WORDS[link], "") : glued);
  return statement && { link, statement, citation };
}

function readStatement(text: string): Statement | undefined {
  const riderAt = text.search(grammar.RIDER);
  const [body, rider] = [text.slice(0, riderAt), unglued(text.slice(riderAt))];
  const alike = grammar.ALIKE.exec(body)?.groups?.studies;
  if (alike) return { studies: unglued(alike), result: "alike", isCausal: false, rider };
  for (const [frames, clauses] of [
    [grammar.FRAMES, grammar.CLAUSES],
    [grammar.SHORT_FRAMES, grammar.SHORT_CLAUSES],
  ] as const) {
    for (const frame of frames) {
      const { studies = "", clause = "" } = frame.exec(body)?.groups ?? {};
      const found = clauses.find(({ pattern }) => pattern.test(clause));
      if (!found) continue;
      const { exposure = "", outcome } = found.pattern.exec(clause)?.groups ?? {};
      const pair = outcome ? { exposure: unglued(exposure), outcome: unglued(outcome) } : undefined;
      const { result, isCausal } = found;
      return { studies: unglued(studies), result, isCausal, pair, rider };
    }
  }
  return undefined;
}

function readVerdict(text: string): Verdict | undefined {
  for (const { kind, pattern } of grammar.VERDICTS) {
    const groups = pattern.exec(text)?.groups;
    if (!groups) continue;
    const detail = groups.detail0 ?? groups.detail1;
    return {
      kind,
      detail: detail && unglued(detail),
      scope: groups.scope && unglued(groups.scope),
    };
  }
  return undefined;
}

function withWhole(names: readonly string[], text: string): string {
  const lower = text.toLowerCase();
  // A few letters change length with their case, and would shift what follows.
  const searched = lower.length === text.length ? lower : text;
  const characters = text.split("");
  for (const name of names.map((one) => one.toLowerCase())) {
    for (let at = searched.indexOf(name); name && at >= 0; at = searched.indexOf(name, at + 1)) {
      for (let inside = at; inside < at + name.length; inside++) {
        const character = characters[inside];
        if (character === " " || character === ",") characters[inside] = GLUE[character];
      }
    }
  }
  return characters.join("");
}

function unglued(text: string): string {
  return text.replaceAll(GLUE[" "], " ").replaceAll(GLUE[","], ",");
}
