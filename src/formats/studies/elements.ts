import { render } from "dom-serializer";
import { DomUtils } from "htmlparser2";
import { InputError } from "../../core/input-error";
import { parseTags, removeAll } from "../tag-tree";
import { cutAt, limitRecord } from "./limits";
import { entryAt, type Entry, type Fields } from "./record";

export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** Entities are left for `markup.ts`, and a document type's own are never expanded. */
const OPTIONS = { xmlMode: true, decodeEntities: false };

/** Parses one record at a time, so that memory stays small and a broken one costs no other. */
export function xmlRecords(
  xml: string,
  name: string,
  fieldsOf: (record: Element) => Fields,
): Entry[] {
  return cutAt(xml, new RegExp(`<(?:${name})[\\s>]`, "g")).map((piece, index) =>
    entryAt(`record ${index + 1}`, () => {
      limitRecord(piece);
      const record = parseTags(piece, OPTIONS).children.find(DomUtils.isTag);
      if (record && piece.includes(`</${record.name}>`)) return fieldsOf(record);
      throw new InputError("the XML breaks off before the record ends");
    }),
  );
}

/** The outermost elements at a path such as "Journal/Title", each step at any depth. */
export function all(parent: Element | undefined, path: string): Element[] {
  return path
    .split("/")
    .reduce((found, name) => found.flatMap((each) => named(name, each)), parent ? [parent] : []);
}

function named(name: string, parent: Element, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (!DomUtils.isTag(child)) continue;
    if (child.name === name) found.push(child);
    else named(name, child, found);
  }
  return found;
}

/** The content, with its markup, at the first of `paths` that has any. */
export function first(parent: Element | undefined, ...paths: string[]): string | undefined {
  return paths.flatMap((path) => all(parent, path).map(content)).find((text) => text.trim());
}

export function content(element: Element): string {
  return render(element.children, OPTIONS).replace(/\s+/g, " ");
}

export function contentWhere(
  elements: readonly Element[],
  attribute: string,
  value: string,
): string | undefined {
  return elements.filter(({ attribs }) => attribs[attribute] === value).map(content)[0];
}

export function remove(parent: Element, ...paths: string[]): void {
  removeAll(paths.flatMap((path) => all(parent, path)));
}
