import { z } from "zod";
import { DESIGNS, RELATIONS } from "../studies/study";

const CITATION_STYLES = ["numbered", "pandoc"] as const;
export type CitationStyle = (typeof CITATION_STYLES)[number];

export const PLACEHOLDERS = [
  "exposure",
  "outcome",
  "studies",
  "population",
  "participants",
] as const;

const bounds = z.strictObject({ atLeast: z.number().optional(), atMost: z.number().optional() });
const phrase = z.string().min(1);

const condition = z
  .strictObject({
    studies: bounds.describe("How many primary studies there are. Reviews do not count."),
    populations: bounds.describe("How many different populations they name."),
    participants: bounds.describe("Their sizes, added up. Every size must be known."),
    size: bounds.describe("The size of each one. Every size must be known."),
    year: bounds.describe("The year of each study. Every year must be known."),
    designs: z.array(z.enum(DESIGNS)).min(1).describe("Every study has one of these designs."),
    relations: z.array(z.enum(RELATIONS)).min(1).describe("Every row has one of these relations."),
    conflict: z.boolean().describe("Whether the studies disagree."),
    exposure: phrase.describe("The exposure's name holds these words."),
    outcome: phrase.describe("The outcome's name holds these words."),
    population: phrase.describe("Every study's population holds these words."),
  })
  .partial();

const operator = z.strictObject({
  name: phrase.describe("How the panel and the JSON output name it."),
  when: condition.describe("It applies when all of these hold."),
  prototype: z
    .string()
    .max(400)
    .regex(
      new RegExp(`^(?:[^{}\\[\\]\\r\\n]|\\{(?:${PLACEHOLDERS.join("|")})\\})+$`),
      `expected one line without square brackets, whose placeholders are among {${PLACEHOLDERS.join("}, {")}}`,
    )
    .describe(`The sentence that closes the bullet. It may hold {${PLACEHOLDERS.join("}, {")}}.`),
});

/** The `drafts` section of `sourcebound.json`. */
export const draftSettingsSchema = z
  .strictObject({
    minStudies: z.int().min(1).describe("Fewer primary studies are under-reported. Default: 2."),
    minPopulations: z
      .int()
      .min(1)
      .describe("Fewer populations get population scoping. Default: 2."),
    bullets: z.int().min(1).max(50).describe("The most bullets in a draft. Default: 5."),
    citations: z.enum(CITATION_STYLES).describe("How drafts cite. Default: numbered."),
    operators: z.array(operator).describe("Your own operators. The first that applies is used."),
  })
  .partial();

export type DraftSettings = Required<z.infer<typeof draftSettingsSchema>>;
export type OwnOperator = z.infer<typeof operator>;
export type Bounds = z.infer<typeof bounds>;

export const DEFAULT_SETTINGS: DraftSettings = {
  minStudies: 2,
  minPopulations: 2,
  bullets: 5,
  citations: "numbered",
  operators: [],
};
