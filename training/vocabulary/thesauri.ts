import { join } from "node:path";
import { conceptKey, wordKeys } from "../../src/core/studies/concepts/key";
import { NEUTRAL_AFTER } from "../../src/core/studies/concepts/lexicon";
import { readRows } from "../data";
import { readList } from "./lists";

/** The keys of a concept's synonyms, its heading's first. */
export interface Concept {
  readonly keys: readonly string[];
}

interface Row {
  readonly name: string;
  readonly groups?: readonly string[];
  readonly synonyms: readonly { readonly name: string; readonly scope: string }[];
}

/** Best first, each with the scope of its true synonyms. FoodOn's mix in broader foods, so it gives names only. */
const SOURCES = { mesh: "entry", cdno: "exact", doid: "exact", foodon: "none" };

/** Words that tell sister concepts apart. A synonym must have just those that its heading has. */
const CONTRAST =
  /^(?:low|high|non|un(?=sat)|hyper|hypo|acute|chronic|systolic|diastolic|primary|secondary|benign|malignant|deficiency|excess|male|female|upper|lower|left|right|green|black|red|white|tumor)/;
const GENERIC = new Set(["disease", "disorder", "syndrome", "of", "the"]);

export function readThesauri(folder: string): Concept[][] {
  const distinct = new Set(readList("distinct.txt").map(conceptKey));
  return Object.entries(SOURCES).map(([source, scope]) => {
    const concepts = readRows<Row>(join(folder, `vocab_${source}.jsonl.gz`))
      .filter(
        ({ groups = [] }) => !groups.includes("study_design") && !groups.includes("population"),
      )
      .map(({ name, synonyms }) => {
        const heading = name.split(", ").reverse().join(" ");
        const others = synonyms
          .filter((synonym) => synonym.scope === scope)
          .map((synonym) => synonym.name);
        const safe = [heading, ...others.filter((other) => maySubstitute(heading, other))];
        return [...new Set(safe.filter(isPlainName).map(conceptKey))].filter(
          (key) => !distinct.has(key),
        );
      });
    const claims = new Map<string, number>();
    for (const key of concepts.flat()) claims.set(key, (claims.get(key) ?? 0) + 1);
    return concepts.map((keys) => ({
      keys: keys.filter((key, index) => index === 0 || claims.get(key) === 1),
    }));
  });
}

/** A thesaurus files narrower and sister concepts under one heading; a table must keep them apart. */
export function maySubstitute(heading: string, synonym: string): boolean {
  const [a, b] = [wordKeys(heading), wordKeys(synonym)];
  if (conceptKey(heading) === conceptKey(synonym)) return true;
  const contrasts = (words: string[]): string =>
    words
      .flatMap((word) => CONTRAST.exec(word)?.[0] ?? [])
      .sort()
      .join();
  const marks = (words: string[]): string =>
    words.filter((word) => /^(?:\d+|[a-z]|[iv]+|alpha|beta|gamma|delta)$/.test(word)).join();
  const extra = (words: string[], others: string[]): boolean =>
    words.some((word) => !others.includes(word) && !GENERIC.has(word));
  const marksAgree = !marks(a) || !marks(b) || marks(a) === marks(b);
  return contrasts(a) === contrasts(b) && marksAgree && extra(a, b) === extra(b, a);
}

/** No abbreviation, which may mean several things, and nothing that the product would shorten itself. */
function isPlainName(name: string): boolean {
  const hasLongWord = /\p{Ll}{3}/u.test(name) && name.length > 3;
  return hasLongWord && !/, |[()]|^dietary /i.test(name) && !NEUTRAL_AFTER.test(name);
}
