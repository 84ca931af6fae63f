/**
 * The pattern, with each space standing for any gap between words: a line end, a no-break space or
 * blanked markup. It must have no space inside a character class.
 */
export function anySpacing({ source, flags }: RegExp): RegExp {
  return new RegExp(source.replaceAll(" ", "(?:\\s+)"), flags);
}

/** A text on one line, however it was wrapped. */
export function unwrapped(text: string): string {
  return text.replace(/\s+/g, " ");
}

/** The text with the same offsets, and a line feed in every line end. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n");
}
