/** English word lists. */

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const ARTICLES = wordSet("a an the");

export const PREPOSITIONS = wordSet(`
  about above across after against along amid among around as at before behind below between beyond by
  despite during for from in inside into near of off on onto outside over per since than through to
  toward towards under until upon via with within without`);

export const CONJUNCTIONS = wordSet(`
  although and because but if nor or so that though when where whereas whether which while who whom whose`);

export const AUXILIARIES = wordSet(`
  am are be been being can could did do does had has have having is may might must shall should was were
  will would`);

export const PRONOUNS = wordSet(`
  he her hers herself him himself his i it its itself me my our she their them themselves these they this
  those us we you your`);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...ARTICLES,
  ...PREPOSITIONS,
  ...CONJUNCTIONS,
  ...AUXILIARIES,
  ...PRONOUNS,
  ...wordSet("s t d ll re ve also there then such what how however additionally up out"),
]);

export const SMALL_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...[
    ...wordSet(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
      fifteen sixteen seventeen eighteen nineteen`),
  ].map((word, value) => [word, value] as const),
  ...[...wordSet("twenty thirty forty fifty sixty seventy eighty ninety")].map(
    (word, index) => [word, 20 + 10 * index] as const,
  ),
]);

export const MONTHS = [
  ...wordSet(
    `january february march april may june july august september october november december`,
  ),
];

export const WEEKDAYS = [...wordSet("monday tuesday wednesday thursday friday saturday sunday")];

/** Spellings that count as one word when a summary is matched against its sources. */
export const SAME_WORD: ReadonlyMap<string, string> = new Map([
  ...[...SMALL_NUMBERS].map(([word, value]) => [word, String(value)] as const),
  ...MONTHS.map((month) => [month.slice(0, 3), month] as const),
  ["sept", "september"],
  ["percent", "%"],
  ["million", "m"],
  ["billion", "bn"],
  ["dollars", "$"],
  ["euros", "€"],
  ["&", "and"],
]);
