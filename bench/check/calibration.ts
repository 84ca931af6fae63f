import { overlaps } from "../../src/core/text/span";
import { mean, share, type Figures } from "./bootstrap";
import type { Checked } from "./rows";

export const BANDS = [0, 0.4, 0.55, 0.7, 0.85] as const;

/** For the findings whose confidence lies in a band: its mean, and how many touch words that people marked. */
export function calibration(rows: readonly Checked[], band: number): Figures {
  const [least = 0, most = Infinity] = BANDS.slice(band);
  const findings = rows.flatMap(({ spans, result }) =>
    result.findings
      .filter(({ confidence }) => least <= confidence && confidence < most)
      .map((finding) => ({ ...finding, isReal: spans.some((span) => overlaps(span, finding)) })),
  );
  return {
    findings: findings.length,
    confidence: 100 * mean(findings.map(({ confidence }) => confidence)),
    real: share(findings, ({ isReal }) => isReal),
  };
}
