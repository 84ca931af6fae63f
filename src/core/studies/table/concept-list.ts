import type { MentionType, Study } from "../study";
import { spellingOf } from "./renamings";

export interface Concept {
  readonly name: string;
  readonly type: MentionType;
  readonly studies: ReadonlySet<string>;
  /** From `spellingOf` a mention to the words as a study first printed them. */
  readonly spellings: ReadonlyMap<string, string>;
}

/** Every exposure and outcome, the most studied first. */
export function listConcepts(studies: readonly Study[]): Concept[] {
  const concepts = new Map<
    string,
    Concept & { studies: Set<string>; spellings: Map<string, string> }
  >();
  for (const { id, findings } of studies) {
    for (const mention of findings.flatMap(({ exposure, outcome }) => [exposure, outcome])) {
      const { name, type, text } = mention;
      const concept = concepts.get(name) ?? {
        name,
        type,
        studies: new Set<string>(),
        spellings: new Map<string, string>(),
      };
      concepts.set(name, concept);
      concept.studies.add(id);
      const spelling = spellingOf(mention);
      if (spelling && !concept.spellings.has(spelling)) concept.spellings.set(spelling, text);
    }
  }
  return [...concepts.values()].sort((a, b) => b.studies.size - a.studies.size);
}

/** The concept that a typed name means, so that its case starts no second one. */
export function conceptNamed(typed: string, concepts: readonly Concept[]): Concept | undefined {
  return (
    concepts.find(({ name }) => name === typed) ??
    concepts.find(({ name }) => name.toLowerCase() === typed.toLowerCase())
  );
}
