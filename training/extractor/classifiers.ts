/** Fits the classifiers of study design and sentence role. Usage: tsx classifiers.ts DATA_FOLDER */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { designTerms } from "../../src/core/studies/extract/design";
import { headedSentences, ROLES, roleTerms } from "../../src/core/studies/extract/sections";
import { DESIGNS } from "../../src/core/studies/study";
import { modelFolder } from "../../src/models/folder";
import { designCases } from "./designs";
import { fitLinear, type Case } from "./linear";
import { trainingRows, type Row } from "./rows";

const rows = trainingRows(process.argv[2] ?? "");
const save = (name: string, classifier: object): void =>
  writeFileSync(join(modelFolder("extractor"), name), JSON.stringify(classifier));

const designs = designCases(rows).map(({ text, allowed }) => ({
  terms: designTerms({ title: "", text }),
  allowed,
}));
save("designs.json", fitLinear(designs, 9000, DESIGNS));
const structured = ["evidence_inference_frames", "pubmedqa", "study_type"].flatMap(rows);
save("roles.json", fitLinear(structured.flatMap(roleCases), 9000, ROLES));

/** The headings of a structured abstract label its sentences. */
function roleCases({ text }: Row): Case[] {
  const sentences = headedSentences(text, false).filter(
    ({ allowed }) => !allowed.includes("title") && !allowed.includes("notice"),
  );
  if (!sentences.some(({ allowed }) => allowed.join() === "conclusion")) return [];
  const aims =
    /\b(?:aim|aimed|aims|objective|purpose|this (?:study|trial)|present study|we \w+)\b|^To /i;
  return sentences.flatMap(({ allowed, text: words }, index) => {
    if (allowed.length === ROLES.length) return [];
    const isOpening = allowed.length === 2 && allowed.includes("aim");
    const opening = aims.test(words) ? "aim" : "background";
    return [{ terms: roleTerms(sentences, index), allowed: isOpening ? [opening] : allowed }];
  });
}
