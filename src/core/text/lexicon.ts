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

export const ORDINALS = [
  ...wordSet(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`),
];

export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    "thousand k": 1e3,
    lakh: 1e5,
    "million m mn": 1e6,
    crore: 1e7,
    "billion bn b": 1e9,
    "trillion tn trn": 1e12,
  }).flatMap(([words, size]) => [...wordSet(words)].map((word) => [word, size] as const)),
);

/** What each fraction's name divides by. */
export const FRACTIONS: ReadonlyMap<string, number> = new Map(
  Object.entries({ half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 }),
);

export const BOUNDS = {
  about: "about|around|roughly|approximately|nearly|almost|some|close to|estimated|~|≈",
  above: "more than|(?:just |well )?over|at least|above|upwards of|in excess of|exceeding|>|≥",
  below: "(?:less|fewer|no more) than|(?:just )?under|up to|at most|below|within|<|≤",
};

/** The Markdown headings under which a reference list stands. */
export const REFERENCE_HEADINGS =
  /^(?:references?|sources?|bibliography|works cited|citations)\W*$/i;

/** Words with which a lead-in speaks of the summary itself. */
export const SUMMARY_WORDS =
  "summar(?:y|ies|i[sz]\\w+)|synopsis|overview|recap|tl;?dr|highlights|takeaways|" +
  "(?:key|main|core|following) (?:\\w+ ){0,2}(?:points|facts|findings|details|information)";
