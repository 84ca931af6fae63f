import { PLACES } from "./places";
import { anySpacing, unwrapped } from "./spacing";
import { cover, matches, within, type Span } from "./span";
import { plainSpelling } from "./words";

const CAPITALISED = "(?:\\p{Lu}\\.){2,}|\\p{Lu}[\\p{L}\\p{M}]*";
const RUN = anySpacing(
  new RegExp(
    `(?<!\\p{L})(?:${CAPITALISED})(?:(?: |[-‐‑])(?:(?:of|for|and|the|on|&) ){0,2}(?:${CAPITALISED})){0,7}`,
    "gu",
  ),
);
const PART = new RegExp(CAPITALISED, "gu");
const PEOPLE_ENDING = /(?:ian|an|ese|i)s?$/;

/** The names that a text uses, to be looked up by their usual variants. */
export type NameIndex = ReadonlyMap<string, string>;

export function indexNames(texts: readonly Span[]): NameIndex {
  const index = new Map<string, string>();
  for (const name of texts.flatMap(namesIn)) {
    for (const key of keysOf(name.text).own) if (!index.has(key)) index.set(key, name.text);
  }
  return index;
}

/** Each name of a sentence that the index knows in another form: an acronym, its long form, a place or its people. */
export function variantsIn(sentence: Span, index: NameIndex): { name: Span; variant: string }[] {
  return namesIn(sentence).flatMap((name) => {
    const { own, sought } = keysOf(name.text);
    // An acronym that the text spells out has no second meaning.
    const isTaken = own.some((key) => key.startsWith("initials") && index.has(key));
    const key = sought.find(
      (other) => index.has(other) && !(isTaken && other.startsWith("acronym")),
    );
    const variant = index.get(key ?? "");
    return variant ? [{ name, variant }] : [];
  });
}

/** Every stretch of capitalised words, longest first: "US Federal Reserve" holds "US" and "Federal Reserve". */
function namesIn(text: Span): Span[] {
  return matches(text, RUN).flatMap((run) => {
    const parts = matches(run, PART);
    return parts.flatMap((first, at) =>
      parts
        .slice(at)
        .reverse()
        .map((last) => within(run, cover([first, last]))),
    );
  });
}

/** The keys that a name is filed under, and those under which its variants are filed. */
function keysOf(text: string): { own: string[]; sought: string[] } {
  const name = unwrapped(plainSpelling(text).replaceAll(".", ""));
  const place = PLACES.get(name) ?? PLACES.get(name.replace(/s$/, ""));
  if (place) return { own: [`place ${place}`], sought: [`place ${place}`] };
  if (/^\p{Lu}{2,7}s?$/u.test(name)) {
    const letters = name.replace(/s$/, "");
    return { own: [`acronym ${letters}`], sought: [`initials ${letters}`] };
  }
  if (/[ -]/.test(name)) {
    const initials = name.match(/(?<!\p{Ll})\p{Lu}/gu)?.join("") ?? "";
    return { own: [`initials ${initials}`], sought: [`acronym ${initials}`] };
  }
  // Italy and Italian, China and Chinese, Iraq and Iraqi.
  const isPeople = PEOPLE_ENDING.test(name);
  const root = name.replace(isPeople ? PEOPLE_ENDING : /(?:ia|[aeoy])$/, "");
  if (root.length < 3) return { own: [], sought: [] };
  const [people, land] = [`people ${root}`, `land ${root}`];
  return isPeople
    ? { own: [people, `land ${name}`], sought: [land, `people ${name}`] }
    : { own: [land], sought: [people] };
}
