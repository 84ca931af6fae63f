import * as z from "zod";
import { DESIGNS, MENTION_TYPES, RELATIONS } from "../../core/studies/study";
import type { Table } from "../../core/studies/table/table";

const offset = z.int().nonnegative();
const span = z.object({ start: offset, end: offset, text: z.string() });

const mention = span.extend({
  name: z.string(),
  type: z.enum(MENTION_TYPES),
  inTitle: z.boolean().optional(),
});

const relation = z.object({
  exposure: mention,
  outcome: mention,
  comparator: mention.optional(),
  relation: z.enum(RELATIONS),
  trend: z.enum(["increase", "decrease"]).optional(),
  effect: z.string().optional(),
  confidence: z.number(),
  quote: span,
});

const study = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  year: z.number().optional(),
  doi: z.string().optional(),
  pmid: z.string().optional(),
  authors: z.array(z.string()).optional(),
  journal: z.string().optional(),
  publicationTypes: z.array(z.string()).optional(),
  retracted: z.boolean().optional(),
  design: z.enum(DESIGNS),
  population: mention.optional(),
  size: z.number().optional(),
  duration: z.string().optional(),
  findings: z.array(relation),
});

// What the writer may edit by hand is strict, so that a misspelt correction is not passed over.
const rowCorrection = z
  .strictObject({
    excluded: z.boolean().optional(),
    read: relation.optional(),
    written: relation.optional(),
  })
  .refine((row) => row.read ?? row.written, 'expected "read" or "written"');

const corrections = z.strictObject({
  excluded: z.boolean().optional(),
  design: z.enum(DESIGNS).optional(),
  year: z.number().nullish(),
  population: z.string().nullish(),
  size: z.number().nullish(),
  duration: z.string().nullish(),
  rows: z.array(rowCorrection).optional(),
});

export const TABLE_SCHEMA = z.strictObject({
  version: z.literal(1),
  renamings: z.array(
    z.strictObject({ concept: z.string(), spelling: z.string().optional(), to: z.string() }),
  ),
  studies: z
    .array(z.strictObject({ read: study, corrections: corrections.optional() }))
    .refine(
      (entries) => new Set(entries.map(({ read }) => read.id)).size === entries.length,
      "two studies have the same id",
    ),
}) satisfies z.ZodType<Table>;
