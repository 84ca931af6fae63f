import { z } from "zod";
import { cslFields } from "./csl-json";
import type { Fields } from "./record";

const Row = z.object({
  id: z.union([z.string(), z.number().transform(String)]).nullish(),
  text: z.string().nullable(),
});

/** A row `{id, text}`. Both are kept exactly, so that a script can match offsets to its own text. */
export function rowFields(json: object): Fields {
  const { id, text } = Row.parse(json);
  return { ...cslFields(json), id: id ?? undefined, text: text ?? "" };
}
