/**
 * The pattern, with each space standing for any gap between words: a line end, a no-break space or
 * blanked markup. It must have no space inside a character class.
 */
export function anySpacing({ source, flags }: RegExp): RegExp {
  return new RegExp(source.replaceAll(" ", "(?:\\s+)"), flags);
}

/** The text with the same offsets, and a line feed in every line end. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n");
}
