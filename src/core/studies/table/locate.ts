import { matches, type Span, whole } from "../../text/span";
import type { Mention, MentionType } from "../study";

/** Finds a passage whatever its case, spacing and punctuation, in which databases differ. */
export function locate(wanted: string, outer: Span): Span | undefined {
  const words = wanted.match(/[\p{L}\p{N}]+/gu);
  if (!words) return undefined;
  const end = /[.!?]$/.test(wanted) ? String.raw`[)\]]*[.!?]?` : "";
  const pattern = String.raw`(?<![\p{L}\p{N}])${words.join(String.raw`[^\p{L}\p{N}]*`)}(?![\p{L}\p{N}])${end}`;
  return matches(outer, new RegExp(pattern, "giu"))[0];
}

/** A name that the writer typed. Its span is empty if the passage does not have those words. */
export function writtenMention(name: string, type: MentionType, passage: Span): Mention {
  return { ...(locate(name, passage) ?? whole("")), name, type };
}
