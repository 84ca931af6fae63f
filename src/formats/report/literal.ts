import { escapeMarkdown } from "../table/markdown";

/** Markdown that shows `text` as it is, even at the start of a line, and makes no link of an address. */
export function literal(text: string): string {
  return escapeMarkdown(text)
    .replace(/[{}#]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replace(/^[-+=]|(?<=^\d+)[.)]/, "\\$&");
}
