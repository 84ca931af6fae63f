/** One record of a format whose lines each open with a tag or go on from the line above. */
export class Tags {
  private readonly values = new Map<string, string[]>();
  private open: string[] = [];

  add(tag: string, value: string): void {
    this.open = this.values.get(tag) ?? [];
    this.open.push(value);
    this.values.set(tag, this.open);
  }

  extend(line: string): void {
    this.open.push(`${this.open.pop() ?? ""}\n${line.trim()}`);
  }

  has(tag: string): boolean {
    return this.values.has(tag);
  }

  /** The values of the first of `tags` that has any. */
  all(...tags: string[]): string[] {
    const filled = tags.map((tag) => (this.values.get(tag) ?? []).filter((value) => value.trim()));
    return filled.find((values) => values.length > 0) ?? [];
  }

  first(...tags: string[]): string | undefined {
    return this.all(...tags)[0]?.trim();
  }
}

export interface Layout {
  /** Captures a line's tag and its value. */
  readonly line: RegExp;
  readonly firstTag: string;
  readonly lastTag?: string;
}

/** A record that lacks its first or last tag is still read, and never joins its neighbour. */
export function* taggedRecords(text: string, layout: Layout): Generator<Tags> {
  let record: Tags | undefined;
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const [, tag, value = ""] = layout.line.exec(line) ?? [];
    if (!tag) {
      record?.extend(line);
      continue;
    }
    const secondTitle = tag === "TI" && !layout.lastTag && record?.has(tag);
    if (record && (tag === layout.firstTag || tag === layout.lastTag || secondTitle)) {
      yield record;
      record = undefined;
    }
    if (tag !== layout.lastTag) (record ??= new Tags()).add(tag, value);
  }
  if (record) yield record;
}

/** Text that went through a web page or a word processor has other spaces and dashes after its tags. */
export function withPlainTags(text: string): string {
  return text.replaceAll("\u00A0", " ").replace(/^([A-Z][A-Z\d]{1,3} {0,2})[–—](?=\s)/gm, "$1-");
}
