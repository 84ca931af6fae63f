import { matches, type Span, whole } from "../../text/span";
import type { Mention, MentionType } from "../study";

const ALPHANUMERIC = String.raw`\p{L}\p{N}`;

/** Finds a passage whatever its case, spacing and punctuation, in which databases differ. */
export function locate(wanted: string, outer: Span): Span | undefined {
  const parts = wanted.split(new RegExp(`[^${ALPHANUMERIC}]+`, "u"));
  const words = parts.filter(Boolean).join(`[^${ALPHANUMERIC}]*`);
  if (!words) return undefined;
  const closing = parts.at(-1) === "" ? `[^${ALPHANUMERIC}\\s]*` : "";
  const pattern = `(?<![${ALPHANUMERIC}])${words}(?![${ALPHANUMERIC}])${closing}`;
  return matches(outer, new RegExp(pattern, "giu"))[0];
}

/** A name that the writer typed. Its span is empty if the passage does not have those words. */
export function writtenMention(name: string, type: MentionType, passage: Span): Mention {
  return { ...(locate(name, passage) ?? whole("")), name, type };
}
