import { NOT_PLURAL } from "../lexicon";
import { capitalized } from "../phrases";
import type { Wording } from "./wording";

/** Puts the fixed things in a template's placeholders, and makes the words around them agree. */
export function fill(template: string, { statement, verdict, citation }: Wording): string {
  const { exposure = "", outcome = "" } = statement?.pair ?? {};
  const values: Partial<Record<string, string>> = {
    studies: statement?.studies,
    exposure,
    outcome,
    amount: outcome,
    detail: verdict?.detail,
  };
  const scope = verdict?.scope ? `for ${verdict.scope}, ` : "";
  const sentence = template
    .replace("<exposure> was", isPlural(exposure) ? "<exposure> were" : "$&")
    .replace(/\b(lower|higher) <amount>| <citation>|<(\w+)>/g, (found, ...[degree, name]) => {
      if (found === " <citation>") return `${statement?.rider ?? ""} ${citation}`;
      if (typeof degree === "string") return compared(degree, outcome);
      return values[String(name)] ?? found;
    });
  return capitalized(scope + sentence);
}

/** "The risk of stroke" becomes "a lower risk of stroke". */
function compared(degree: string, outcome: string): string {
  const article = outcome.startsWith("the ") ? "a " : "";
  return `${article}${degree} ${outcome.replace(/\bthe (?=risk of )/, "")}`;
}

function isPlural(phrase: string): boolean {
  const [head = ""] = phrase.split(/ (?:of|with|in|from|for|containing|rich in|\()/);
  if (/^an? /.test(head)) return false;
  return head.includes(" and ") || (/[\p{L}]s$/u.test(head) && !NOT_PLURAL.test(head));
}
