/** It has no other dot, or it would be named as a summary itself. */
export function reportName(summaryName: string, extension: string): string {
  const stem = summaryName.replace(/\.[^.]*$/, "").replaceAll(".", "-");
  return `${stem}-fact-check.${extension}`;
}
