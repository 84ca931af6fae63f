import type { Mention, Relation } from "../study";
import type { Renaming } from "./table";

/** A relation with the writer's merges and splits applied. */
export function renamed(finding: Relation, renamings: readonly Renaming[]): Relation {
  if (renamings.length === 0) return finding;
  const rename = (mention: Mention): Mention => ({ ...mention, name: nameOf(mention, renamings) });
  return {
    ...finding,
    exposure: rename(finding.exposure),
    outcome: rename(finding.outcome),
    ...(finding.comparator && { comparator: rename(finding.comparator) }),
  };
}

export function spellingOf(mention: Mention): string {
  return mention.text.toLowerCase().replace(/\s+/g, " ");
}

function nameOf(mention: Mention, renamings: readonly Renaming[]): string {
  return renamings.reduce(
    (name, { concept, spelling, to }) =>
      concept === name && (spelling === undefined || spelling === spellingOf(mention)) ? to : name,
    mention.name,
  );
}
