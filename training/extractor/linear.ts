import { classify, termScale } from "../../src/core/studies/extract/classifier";
import type { StoredClassifier } from "../../src/models/extractor";
import { seeded } from "../random";

export interface Case {
  readonly terms: ReadonlySet<string>;
  /** The classes that it may belong to. */
  readonly allowed: readonly string[];
}

const EPOCHS = 6;
const RATE = 2;
const UNIT = 0.1;

/** Logistic regression by stochastic descent, over the `size` terms that tell the classes apart best. */
export function fitLinear(
  cases: readonly Case[],
  size: number,
  classes: readonly string[],
): StoredClassifier {
  const weights = new Map(
    ["", ...tellingTerms(cases, classes, size)].map((term) => [term, classes.map(() => 0)]),
  );
  const random = seeded(0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [seen, { terms, allowed }] of random.shuffled(cases).entries()) {
      const chances = classify({ classes, weights }, terms);
      const wanted = chances.map((chance, at) =>
        allowed.includes(classes[at] ?? "") ? chance + 1e-9 : 0,
      );
      const total = wanted.reduce((sum, chance) => sum + chance, 0);
      const errors = chances.map((chance, at) => (wanted[at] ?? 0) / total - chance);
      for (const term of ["", ...terms]) {
        const step = RATE * (1 - (epoch + seen / cases.length) / EPOCHS) * termScale(term, terms);
        weights
          .get(term)
          ?.forEach((weight, at, row) => (row[at] = weight + step * (errors[at] ?? 0)));
      }
    }
  }
  const rows = [...weights].map(
    ([term, row]) => [term, ...row.map((weight) => Math.round(weight / UNIT))] as const,
  );
  return { version: 1, classes, unit: UNIT, weights: rows };
}

/** By the chi-squared statistic of each term's counts. */
function tellingTerms(cases: readonly Case[], classes: readonly string[], size: number): string[] {
  const counts = new Map<string, number[]>();
  for (const { terms, allowed } of cases) {
    const at = classes.indexOf(allowed[0] ?? "");
    for (const term of ["", ...terms]) {
      const row = counts.get(term) ?? classes.map(() => 0);
      row[at] = (row[at] ?? 0) + 1;
      counts.set(term, row);
    }
  }
  const shares = (counts.get("") ?? []).map((count) => count / cases.length);
  const scored = [...counts].flatMap(([term, row]) => {
    const total = row.reduce((sum, count) => sum + count, 0);
    const gaps = shares.map(
      (share, at) => ((row[at] ?? 0) - share * total) ** 2 / (share * total + 1),
    );
    return term && total >= 3 ? [{ term, score: gaps.reduce((sum, gap) => sum + gap, 0) }] : [];
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, size)
    .map(({ term }) => term);
}
