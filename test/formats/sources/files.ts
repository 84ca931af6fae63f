import { strToU8, zipSync } from "fflate";
import { join } from "node:path";
import { splitSentences } from "../../../src/core/text/sentences";
import { readSource, type ReadSource } from "../../../src/workspace/read-source";
import { temporaryFolder } from "../../harness/folders";

export function read(name: string, content: string | Uint8Array): Promise<ReadSource> {
  return readSource(join(temporaryFolder({ [name]: content }), name));
}

/** What the checker can give as evidence. */
export async function sentencesOf(name: string, content: string | Uint8Array): Promise<string[]> {
  const { text } = await read(name, content);
  return splitSentences(text).map((found) =>
    found.text.replace(/\s+/g, " ").replace(/ ([.,%])/g, "$1"),
  );
}

/** Lines of Helvetica, from `top` points down a page that is 612 by 792. */
export function lines(left: number, top: number, texts: readonly string[], size = 10): string[] {
  return texts.map(
    (text, at) =>
      `BT /F ${size} Tf ${left} ${792 - top - at * size * 1.2} Td (${text.replace(/[()]/g, "\\$&")}) Tj ET`,
  );
}

/** A table's rows, drawn one after another. */
export function rows(lefts: readonly number[], top: number, cells: readonly string[][]): string[] {
  return cells.flatMap((row, at) =>
    row.flatMap((cell, column) => lines(lefts[column]!, top + at * 18, [cell])),
  );
}

/** A grey picture that fills a page. `tone` gives each of its 48 by 48 points, from 0 to 255. */
export function picture(tone: (x: number, y: number) => number): string[] {
  const tones = Array.from({ length: 48 * 48 }, (_, at) => tone(at % 48, Math.floor(at / 48)));
  return [`%picture ${Buffer.from(tones).toString("hex")}`, "q 612 0 0 792 0 0 cm /P Do Q"];
}

/** PDF.js rebuilds the missing cross-reference table. In this font, "\256" is the ligature "fi". */
export function pdf(pages: readonly (readonly string[])[], trailer = ""): Buffer {
  const stream = (keys: string, data: string): string =>
    `<<${keys}/Length ${data.length}>> stream\n${data}\nendstream`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Kids[${pages.map((_, at) => `${3 + at * 3} 0 R`).join(" ")}]/Count ${pages.length}>>`,
    ...pages.flatMap((drawn, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${4 + at * 3} 0 R/Resources<</XObject<</P ${5 + at * 3} 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>`,
      stream("", drawn.filter((line) => !line.startsWith("%")).join("\n")),
      stream(
        "/Subtype/Image/Width 48/Height 48/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/ASCIIHexDecode",
        `${drawn.find((line) => line.startsWith("%picture"))?.slice(9) ?? ""}>`,
      ),
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj ${object} endobj`).join("\n");
  return Buffer.from(`%PDF-1.4\n${body}\ntrailer <</Root 1 0 R${trailer}>>\n%%EOF`, "latin1");
}

export const run = (text: string): string => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs: string[]): string => `<w:p>${runs.join("")}</w:p>`;

/** A picture of so many inches, in the text or behind it. */
export function drawing(width: number, height: number, isBehind = false): string {
  const [tag, keys] = isBehind ? ["wp:anchor", ' behindDoc="1"'] : ["wp:inline", ""];
  const extent = `<wp:extent cx="${width * 914_400}" cy="${height * 914_400}"/>`;
  return paragraph(`<w:r><w:drawing><${tag}${keys}>${extent}<a:blip/></${tag}></w:drawing></w:r>`);
}

export function docx(body: string, footnotes = ""): Uint8Array {
  const part = (root: string, content: string): Uint8Array =>
    strToU8(
      `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:wp="wp" xmlns:a="a" xmlns:v="v">${content}</w:${root}>`,
    );
  return zipSync({
    "word/document.xml": part("document", `<w:body>${body}</w:body>`),
    "word/footnotes.xml": part("footnotes", footnotes),
  });
}
