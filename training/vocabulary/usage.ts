import { american, joinKeys, tidy, TOKEN, wordKey } from "../../src/core/studies/concepts/key";
import { LONGEST_TERM } from "../../src/core/studies/concepts/spelling";
import { matches, whole, type Span } from "../../src/core/text/span";

/** How often each written form is used. */
export type Forms = Map<string, number>;

export interface Usage {
  /** Of the keys asked for, and of every term that some abstract hyphenates. */
  readonly phrases: Map<string, Forms>;
  readonly words: Map<string, Forms>;
  /** Of words that stand before punctuation or a function word, and so end a phrase. */
  readonly heads: Map<string, Forms>;
}

const LONGEST_PHRASE = 7;
const HYPHENATED = /(?<![\p{L}\d-])\p{L}[\p{L}\d]*(?:-[\p{L}\d]+)+|\b\p{L}+\d+\b/gu;
const LOOSE_EDGE = /^(?:the|an?|in|on|to|as|at|or|is|be) | (?:the|an?|in|on|to|as|at|or|is|be)$/;
const ENDS_PHRASE = /^(?:[.,;)]| (?:of|in|and|with|for|was|were|is|are|\()\b)/;

/** Counts each form once an abstract. Titles and first words are left out, since they are capitalized. */
export function countUsage(abstracts: readonly string[], wanted: readonly string[]): Usage {
  const texts = abstracts.map((text) => tidy(text.slice(text.indexOf("\n\n") + 1)));
  const terms = new Set(texts.flatMap((text) => text.match(HYPHENATED) ?? []));
  const termKeys = [...terms]
    .map((term): string[] => term.match(TOKEN) ?? [])
    .filter((tokens) => tokens.length <= LONGEST_TERM)
    .map((tokens) => joinKeys(tokens.map(keyOf)));
  const keys = new Set([...wanted, ...termKeys]);
  const prefixes = new Set<string>();
  for (const key of keys)
    for (let end = 1; end < key.length; end++) prefixes.add(key.slice(0, end));

  const usage: Usage = { phrases: new Map(), words: new Map(), heads: new Map() };
  for (const text of texts) {
    const seen = new Set<string>();
    const note = (part: keyof Usage, key: string, form: string): void => {
      if (seen.has(part + form)) return;
      seen.add(part + form);
      const forms = usage[part].get(key) ?? new Map<string, number>();
      const spelled = form.replace(/\b\p{Ll}+\b/gu, spelling);
      usage[part].set(key, forms.set(spelled, (forms.get(spelled) ?? 0) + 1));
    };
    const tokens = matches(whole(text), TOKEN);
    tokens.forEach((token, index) => {
      if (token.start === 0 || /[.:?] $/.test(text.slice(token.start - 2, token.start))) return;
      note("words", keyOf(token.text), token.text);
      if (ENDS_PHRASE.test(text.slice(token.end, token.end + 7)))
        note("heads", keyOf(token.text), token.text);
      // Keys have no spaces, so "the A" would pass for the plant Thea, and "ligand in" for ligandin.
      for (const [key, end] of runs(text, tokens.slice(index, index + LONGEST_PHRASE), prefixes))
        if (keys.has(key) && !LOOSE_EDGE.test(text.slice(token.start, end)))
          note("phrases", key, text.slice(token.start, end));
    });
  }
  return usage;
}

export function total(forms?: Forms): number {
  return [...(forms?.values() ?? [])].reduce((sum, count) => sum + count, 0);
}

export function commonest(forms?: Forms): string {
  return [...(forms ?? [])].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

/** The key and end of each run of tokens from the first, while a wanted key may still follow. */
function* runs(
  text: string,
  tokens: readonly Span[],
  prefixes: ReadonlySet<string>,
): Generator<[string, number]> {
  let key = "";
  for (const [index, token] of tokens.entries()) {
    if (!/^[ -]?$/.test(text.slice(tokens[index - 1]?.end ?? token.start, token.start))) return;
    key = index === 0 ? keyOf(token.text) : joinKeys([key, keyOf(token.text)]);
    yield [key, token.end];
    if (!prefixes.has(key)) return;
  }
}

const keyOf = remembered(wordKey);
const spelling = remembered(american);

function remembered(convert: (word: string) => string): (word: string) => string {
  const results = new Map<string, string>();
  return (word) => {
    const result = results.get(word) ?? convert(word);
    results.set(word, result);
    return result;
  };
}
