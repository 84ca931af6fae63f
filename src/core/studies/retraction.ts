/** "Retraction" opens ordinary titles too ("Retraction of the eardrum"), so punctuation must follow. */
const TITLE_MARK =
  /^\s*[[(]?(?:retracted(?: article)?|withdrawn|(?:(?:editorial |notice of |statement of )?retraction(?: notice| note| statement)?))(?:\s*[:\]).—–]|\s+-\s|\s*$|(?: to| of| for)?:?\s*["“'‘])\s*|^\s*retraction (?:notice|note|statement) (?:to|for):?\s+|^\s*retraction (?:to|of|for):\s*|\s*[[(]retract(?:ed|ion)(?: article\b[^()]*| of vol\b[^()]*| in\b[^()]*)?[\])]\.?\s*$/i;
const CAPITAL_MARK = /^\s*RETRACTED(?: ARTICLE)?\s+(?=\p{Lu}\p{Ll})/u;
const TYPE = /\bretract(?:ed|ion)\b|\bwithdrawn\b/i;

/** Whether a record is a retracted article, or the notice that retracts one. */
export function isRetraction(title: string, publicationTypes: readonly string[]): boolean {
  return withoutRetractionMark(title) !== title || publicationTypes.some((type) => TYPE.test(type));
}

export function withoutRetractionMark(title: string): string {
  return title.replace(TITLE_MARK, "").replace(CAPITAL_MARK, "");
}
