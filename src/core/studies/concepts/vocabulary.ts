/** What is known about concepts before any study is read. Keys come from `conceptKey`. */
export interface Vocabulary {
  /** A concept's name, by the key of each of its synonyms. */
  readonly names: ReadonlyMap<string, string>;
  /** The topic that a concept belongs to, by its name: allicin belongs to garlic. */
  readonly topics: ReadonlyMap<string, string>;
  /** How a word or hyphenated term is usually written: "Mediterranean", "high-fat". */
  readonly spellings: ReadonlyMap<string, string>;
  /** The plural of each word that usually ends a phrase as one: "symptoms", "events". */
  readonly plurals: ReadonlyMap<string, string>;
}

export const VOCABULARY_VERSION = 1;

export type StoredVocabulary = { readonly version: number } & {
  readonly [Part in keyof Vocabulary]: Readonly<Record<string, string>>;
};
