import { z } from "zod";
import { splitAuthors, type Fields } from "./record";

const Text = z.union([
  z.string().trim(),
  z.number().transform(String),
  z.array(z.string()).transform((values) => values[0]),
]);
/** A malformed detail is left out, and does not cost the record. */
const Detail = Text.optional().catch(undefined);

const Name = z.union([
  z.string(),
  z
    .object({ family: Detail, given: Detail, literal: Detail, "non-dropping-particle": Detail })
    .transform(({ family, given, literal, "non-dropping-particle": particle }) => {
      const surname = [particle, family].filter(Boolean).join(" ");
      return literal ?? [surname, given].filter(Boolean).join(", ");
    }),
]);
const Names = z
  .union([z.array(Name), z.string().transform(splitAuthors)])
  .optional()
  .catch(undefined);

/** In lower case, and with the plainer keys that scripts and `sourcebound studies` write. */
const Item = z.object({
  id: Detail,
  title: Text.nullish(),
  abstract: Text.nullish(),
  issued: z.unknown().optional(),
  year: Detail,
  doi: Detail,
  pmid: Detail,
  url: Detail,
  note: Detail,
  author: Names,
  authors: Names,
  "container-title": Detail,
  journal: Detail,
  genre: Detail,
  status: Detail,
  publicationtypes: z.array(z.string()).catch([]),
  retracted: z.boolean().catch(false),
});

export function cslFields(json: object): Fields {
  const item = Item.parse(withLowerKeys(json));
  return {
    fallbackId: item.id,
    title: item.title ?? undefined,
    abstract: item.abstract ?? undefined,
    date: item.year ?? JSON.stringify(item.issued),
    doi: item.doi,
    pmid: item.pmid,
    notes: [item.note, item.url].join("\n"),
    authors: item.author ?? item.authors,
    journal: item["container-title"] ?? item.journal,
    types: [...item.publicationtypes, item.genre ?? ""],
    retracted: item.retracted || /retracted/i.test(item.status ?? ""),
  };
}

/** A key with no value does not hide one that differs from it in case. */
export function withLowerKeys(json: object): object {
  const lowered = new Map<string, unknown>();
  for (const [key, value] of Object.entries(json))
    lowered.set(key.toLowerCase(), lowered.get(key.toLowerCase()) ?? value);
  return Object.fromEntries(lowered);
}
