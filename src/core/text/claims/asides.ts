import { anySpacing } from "../spacing";
import { blanked } from "./blank";

/** Inside prose, but no part of any claim. */
const ASIDES = [
  /<!--(?:(?!<!--)[^])*?-->|<\/?[a-z][a-z\d]*(?:\s+[\w-]+=[^<>]*|\s*\/?)>/gi,
  /\b(?:https?:\/\/|www\.|doi:\s?10\.)\S*[^\s.,;:!?)]/gi,
  /\[(?:\^[^[\]\s]+|\d+(?:\s*[,;–-]\s*\d+)*|[^[\]]{0,40}@[^[\]]{1,200}|[\x20x]|!\w+)\]|\\cite\w*\{[^{}]*\}/gi,
  /\((?:see )?\p{Lu}[\p{L}\p{M}'’-]+(?:,? (?:& |and )?\p{Lu}[\p{L}\p{M}'’-]+){0,3}(?: et al\.?,?|,) (?:19|20)\d\d[a-z]?(?:[;,][^()]{1,200})?\)/gu,
  /(?<=et al\.?) ?\((?:19|20)\d\d[a-z]?\)|(?<=[.,;])[¹²³⁰-⁹]+/g,
  /[([]?\bword count:? \d+(?: words)?[)\].]*|[([]\d+ words[)\]]/gi,
  /\\(?=\p{P}|\p{S})|&(?:nbsp|quot|apos|[lr][sd]quo|[mn]dash|hellip|#\d+);|(?<=&)amp;|~~|•|\p{Emoji_Presentation}|\p{Extended_Pictographic}|\u200D|\uFE0F/gu,
].map(anySpacing);

export function withoutAsides(prose: string): string {
  return ASIDES.reduce(blanked, prose);
}
