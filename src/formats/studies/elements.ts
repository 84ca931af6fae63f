import { render } from "dom-serializer";
import { DomUtils, parseDocument } from "htmlparser2";
import { InputError } from "../../core/input-error";
import type { Entry, Fields } from "./record";

export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** Entities are left for `markup.ts`, and a document type's own are never expanded. */
const OPTIONS = { xmlMode: true, decodeEntities: false };

/** Parses one record at a time, so that memory stays small and a broken one costs no other. */
export function* xmlRecords(
  xml: string,
  name: string,
  fieldsOf: (record: Element) => Fields,
): Generator<Entry> {
  const openings = [...xml.matchAll(new RegExp(`<(${name})[\\s>]`, "g"))];
  for (const [index, opening] of openings.entries()) {
    const piece = xml.slice(opening.index, openings[index + 1]?.index);
    const record = parseDocument(piece, OPTIONS).children.find(DomUtils.isTag);
    yield record && piece.includes(`</${record.name}>`)
      ? fieldsOf(record)
      : new InputError(`record ${index + 1}: the XML breaks off before the record ends`);
  }
}

/** The elements at a path such as "Journal/Title", each step at any depth. */
export function all(parent: Element | undefined, path: string): Element[] {
  return path
    .split("/")
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) => DomUtils.getElementsByTagName(name, children)),
      parent ? [parent] : [],
    );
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
  for (const element of paths.flatMap((path) => all(parent, path))) DomUtils.removeElement(element);
}
