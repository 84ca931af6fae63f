import { seeded } from "../../training/random";

export type Figures = Readonly<Record<string, number>>;

/** A figure, and its values on resampled rows. */
export interface Estimate {
  readonly value: number;
  readonly resampled: readonly number[];
}

const RESAMPLES = 500;

/** Summaries of one source are not independent, so whole sources are drawn. */
export function bootstrap<Row extends { readonly source: string }>(
  rows: readonly Row[],
  measure: (rows: readonly Row[]) => Figures,
): Record<string, Estimate> {
  const bySource = new Map<string, Row[]>();
  for (const row of rows) bySource.set(row.source, [...(bySource.get(row.source) ?? []), row]);
  const groups = [...bySource.values()];
  const random = seeded(rows.length);
  const draws = Array.from({ length: RESAMPLES }, () =>
    measure(groups.flatMap(() => random.pick(groups) ?? [])),
  );
  return Object.fromEntries(
    Object.entries(measure(rows)).map(([name, value]) => [
      name,
      { value, resampled: draws.map((draw) => draw[name] ?? value) },
    ]),
  );
}

export function meanOf(estimates: readonly Estimate[]): Estimate {
  return {
    value: mean(estimates.map(({ value }) => value)),
    resampled: Array.from({ length: RESAMPLES }, (_, at) =>
      mean(estimates.map(({ resampled }) => resampled[at] ?? 0)),
    ),
  };
}

/** The figure and its 95% interval. */
export function described({ value, resampled }: Estimate): string {
  const sorted = resampled.toSorted((a, b) => a - b);
  const at = (share: number): string => (sorted[Math.floor(share * RESAMPLES)] ?? value).toFixed(0);
  return `${value.toFixed(1)} (${at(0.025)}–${at(0.975)})`;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** The percentage of `items` for which `holds`. */
export function share<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return 100 * mean(items.map((item) => Number(holds(item))));
}
