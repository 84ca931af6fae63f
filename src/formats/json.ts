import { InputError, messageOf } from "../core/input-error";
import { limit, MOST_DEPTH } from "./limits";

/** A table of 100,000 studies has about half as many. */
const MOST_VALUES = 30_000_000;

/** Throws an InputError of one line. */
export function parseJson(text: string): unknown {
  limitShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
}

/** `JSON.parse` has no limits, and ends the process when memory runs out. */
function limitShape(text: string): void {
  let [depth, values, isQuoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === "\\") at++;
    else if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (sign === ",") limit(++values, MOST_VALUES, "too many values");
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === "[" || sign === "{") {
      limit(++values, MOST_VALUES, "too many values");
      limit(++depth, MOST_DEPTH, "its brackets are nested too deeply");
    }
  }
}
