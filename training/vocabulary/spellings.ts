import { commonest, total, type Forms, type Usage } from "./usage";

const FEWEST_USES = 4;
const PLURAL_SHARE = 0.5;
/** Usually plural, but wrong as one after a name: "adipose tissue". */
const MASS_NOUNS = new Set(["tissue", "protein", "extract", "beverage", "score"]);

/** How abstracts usually write each word and hyphenated term, and which words are usually plural. */
export function usualSpellings({ words, heads, phrases }: Usage): {
  spellings: Map<string, string>;
  plurals: Map<string, string>;
} {
  const spellings = new Map<string, string>();
  const plurals = new Map<string, string>();
  for (const [key, all] of words) {
    const forms = where(all, (form) => !/^\p{Lu}+s?$/u.test(form) || form.length > 6);
    if (total(forms) < FEWEST_USES || key.length < 2 || /\d/.test(key)) continue;
    // "Diabetes" has no singular, whatever a few typing errors say.
    const singulars = where(forms, (form) => !isPlural(form, key));
    const usual = commonest(total(singulars) * 20 > total(forms) ? singulars : forms);
    spellings.set(key, usual);
    const asPlural = where(heads.get(key), (form) => forms.has(form) && isPlural(form, key));
    const isUsuallyPlural = total(asPlural) > total(heads.get(key)) * PLURAL_SHARE;
    if (isUsuallyPlural && !MASS_NOUNS.has(key) && commonest(asPlural) !== usual)
      plurals.set(key, commonest(asPlural));
  }
  for (const [key, forms] of phrases) {
    const usual = commonest(forms);
    const isTerm = /^\p{L}[^ ]*[\d-][^ ]*$/u.test(usual) && (forms.get(usual) ?? 0) >= FEWEST_USES;
    if (isTerm) spellings.set(key, usual);
  }
  return { spellings, plurals };
}

function isPlural(form: string, key: string): boolean {
  return form.endsWith("s") && form.toLowerCase() !== key;
}

function where(forms: Forms | undefined, keep: (form: string) => boolean): Forms {
  return new Map([...(forms ?? [])].filter(([form]) => keep(form)));
}
