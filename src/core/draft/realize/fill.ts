import { capitalized, isPlural, withArticle } from "../phrases";
import type { Wording } from "./wording";

/** Puts the fixed things in a template's placeholders, and makes the words around them agree. */
export function fill(template: string, { statement, verdict, citation }: Wording): string {
  const { exposure = "", outcome = "" } = statement?.pair ?? {};
  const values: Partial<Record<string, string>> = {
    studies:
      verdict?.kind === "few"
        ? statement?.studies.replace(/^an? /, "a single ")
        : statement?.studies,
    exposure,
    outcome,
    amount: outcome,
    detail: verdict?.detail,
  };
  const scope = verdict?.scope ? `for ${verdict.scope}, ` : "";
  const sentence = template
    .replace("<exposure> was", isPlural(exposure) ? "<exposure> were" : "$&")
    .replace(
      /\b(lower|higher|(?<=with )(?:reduced|increased)) <amount>| <citation>|<(\w+)>/g,
      (found, ...[degree, name]) => {
        if (found === " <citation>") return `${statement?.rider ?? ""} ${citation}`;
        if (typeof degree === "string") return compared(degree, outcome);
        return values[String(name)] ?? found;
      },
    );
  return capitalized(scope + sentence);
}

/** "The risk of stroke" becomes "a lower risk of stroke". */
function compared(degree: string, outcome: string): string {
  const words = outcome.startsWith("the ") ? withArticle(degree) : degree;
  return `${words} ${outcome.replace(/\bthe (?=risk of )/, "")}`;
}
