/** It has no other dot, or `report.summary.md` would take its own report for a source. */
export function reportName(summaryName: string, extension: string): string {
  const stem = summaryName.replace(/\.[^.]*$/, "").replaceAll(".", "-");
  return `${stem}-fact-check.${extension}`;
}
