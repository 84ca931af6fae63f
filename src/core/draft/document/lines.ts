/** What stands on a line before an offset. */
export function lineBefore(text: string, offset: number): string {
  const start = text.slice(0, offset).lastIndexOf("\n") + 1;
  return text.slice(start, offset).replace(/^\uFEFF/, "");
}

export function lineEndAfter(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}
