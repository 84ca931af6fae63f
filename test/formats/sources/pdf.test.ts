import assert from "node:assert/strict";
import { SourceIndex } from "../../../src/core/check/source-index";
import { lines, pdf, picture, read, rows, sentencesOf } from "./files";

const LEFT = [
  "The council met in March to hear the report of",
  "its engineers, who had spent the winter under",
  "the deck and had found that the worst of the",
  "damage lay on the side that faces the sea and",
];
const RIGHT = [
  "takes the full weight of every storm that comes",
  "from the west. The members then agreed to shut",
  "the bridge to lorries until all of the cracked",
  "beams have been cut out and replaced by steel.",
];
const STORY = [...LEFT, ...RIGHT].join(" ").split(/(?<=\.) /);
const PROSE = lines(50, 120, [...LEFT, ...RIGHT]);
const PRINT = picture((x, y) => (y % 5 === 2 && x % 4 > 0 ? 20 : 245));
const PHOTO = picture((x, y) => x * 2 + y * 3);

const sentences = (...pages: string[][]) => sentencesOf("a.pdf", pdf(pages));

async function paged(...pages: string[][]): Promise<[number | undefined, string][]> {
  const { sentences } = new SourceIndex([await read("a.pdf", pdf(pages))]);
  return sentences.map(({ passage }) => [passage.page, passage.text]);
}

describe("a PDF as a source", () => {
  const [left, right] = [lines(50, 120, LEFT), lines(320, 120, RIGHT)];
  const orders = {
    "one after the other": [...left, ...right],
    "a line of each in turn": left.flatMap((line, at) => [line, right[at]!]),
    "from the right": [...right, ...left],
  };
  for (const [order, drawn] of Object.entries(orders)) {
    it(`reads two columns that are drawn ${order}`, async () =>
      assert.deepEqual(
        await sentences([...lines(50, 80, ["The state of the Harbour Road bridge"], 20), ...drawn]),
        ["The state of the Harbour Road bridge", ...STORY],
      ));
  }

  it("joins split words, keeps real hyphens, and spells out ligatures", async () => {
    const split = [
      "The of\\256ce, which is well-",
      "known, paid for the rehabili-",
      "tation of all of the twenty-",
      "seven beams in the COVID-",
      "19 years, by its own pre-",
      "and post-war rules.",
    ];
    assert.deepEqual(await sentences(lines(50, 120, split)), [
      "The office, which is well-known, paid for the rehabilitation of all of the twenty-seven beams in the COVID-19 years, by its own pre- and post-war rules.",
    ]);
  });

  it("follows a sentence past a footnote, a page number and a running head", async () => {
    const page = (number: number, body: string[]) => [
      ...lines(50, 40, ["Harbour Authority report 2024"]),
      ...body,
      ...lines(280, 760, [`${number + 40} | Bridges`]),
    ];
    const note = lines(50, 700, ["The minutes are kept at the town hall."], 7);
    assert.deepEqual(await paged(page(1, [...left, ...note]), page(2, lines(50, 120, RIGHT))), [
      [1, "The minutes are kept at the town hall."],
      [1, STORY[0]],
      [2, STORY[1]],
    ]);
  });

  it("takes no later paragraph for the rest of a sentence that ends in a display", async () => {
    const page = [
      ...lines(50, 120, ["The plans for the deck are kept with the others in"]),
      ...lines(50, 140, ["/archive/bridges"], 8),
      ...lines(50, 170, LEFT),
    ];
    assert.deepEqual(await sentences(page, lines(50, 120, RIGHT)), [
      "The plans for the deck are kept with the others in",
      "/archive/bridges",
      ...STORY,
    ]);
  });

  it("counts an empty page, and keeps lines that differ only in their figures", async () => {
    const page = (beams: number) =>
      lines(50, 60, [
        `The engineers found ${beams} cracked beams in this part of the old bridge over the river.`,
      ]);
    const found = await paged(page(27), [], page(72), page(5));
    assert.deepEqual(
      found.map(([number, text]) => [number, /\d+/.exec(text)?.[0]]),
      [
        [1, "27"],
        [3, "72"],
        [4, "5"],
      ],
    );
  });

  it("drops the marks of notes, and a manuscript's line numbers", async () => {
    const marked = [
      ...lines(50, 100, ["It opened in 1974"]),
      ...lines(127.3, 96, ["12"], 6),
      ...lines(134, 100, ["."]),
    ];
    assert.deepEqual(await sentences([...marked, ...lines(50, 200, [...LEFT, ...RIGHT])]), [
      "It opened in 1974.",
      ...STORY,
    ]);
    const twice = [...LEFT, ...RIGHT, ...LEFT, ...RIGHT];
    const numbered = twice.flatMap((text, at) =>
      rows([20, 50], 150 + at * 12, [[String(at + 1), text]]),
    );
    assert.deepEqual(await sentences(numbered), [...STORY, ...STORY]);
  });

  it("reads a page that lies on its side", async () =>
    assert.deepEqual(
      await sentences(["0 1 -1 0 792 0 cm", ...lines(50, 300, [...LEFT, ...RIGHT])]),
      STORY,
    ));

  it("gives each row its caption and heads, also on the next page", async () => {
    const lefts = [50, 200, 300];
    const first = [
      ...lines(50, 620, ["Table 2. Repairs"]),
      ...rows(lefts, 640, [
        ["Bridge", "Beams", "Cost ($m)"],
        ["Harbour Road", "27", "3.5"],
        ["Mill Lane", "", "1.2"],
      ]),
    ];
    const found = await paged(
      [...PROSE, ...first],
      rows(lefts, 60, [
        ["Fenwick", "4", "0.8"],
        ["Old Quay", "9", "2"],
      ]),
    );
    assert.deepEqual(found.slice(-4), [
      [1, "Table 2, Repairs – Bridge: Harbour Road; Beams: 27; Cost ($m): $3.5m."],
      [1, "Table 2, Repairs – Bridge: Mill Lane; Cost ($m): $1.2m."],
      [2, "Table 2, Repairs – Bridge: Fenwick; Beams: 4; Cost ($m): $0.8m."],
      [2, "Table 2, Repairs – Bridge: Old Quay; Beams: 9; Cost ($m): $2m."],
    ]);
  });

  it("joins the lines of a cell, and parts heads that touch", async () => {
    const table = [
      ...rows([50, 200], 300, [["Risk", "Year opened Cracked beams"]]),
      ...lines(50, 320, ["Flooding of", "the lower deck"]),
      ...rows([200, 262], 326, [["1974", "27"]]),
      ...rows([50, 200, 262], 352, [
        ["Rust", "1981", "4"],
        ["Birds", "1990", "9"],
      ]),
    ];
    assert.deepEqual((await sentences([...PROSE, ...table])).slice(2, 4), [
      "Risk: Flooding of the lower deck; Year opened: 1974; Cracked beams: 27.",
      "Risk: Rust; Year opened: 1981; Cracked beams: 4.",
    ]);
  });

  it("reads past a photograph on the cover", async () =>
    assert.deepEqual((await paged(PHOTO, PROSE, PROSE, PROSE))[0], [2, STORY[0]]));

  it("reads a file with one short sentence", async () =>
    assert.deepEqual(await sentences(lines(50, 200, ["It opened in 1974."])), [
      "It opened in 1974.",
    ]));

  const zeros = `<${"00".repeat(32)}>`;
  const lock = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${zeros}/U${zeros}>>`;
  const refused: [string, () => Uint8Array | string, RegExp][] = [
    ["a scan", () => pdf([PRINT, PRINT]), /a scanned PDF.*OCR/],
    [
      "a scan with a stamp",
      () => pdf([[...PRINT, ...lines(50, 770, ["City Library"])]]),
      /a scanned PDF/,
    ],
    [
      "one scanned page in many",
      () => pdf([PROSE, PROSE, PRINT, PROSE, PROSE]),
      /partly scanned PDF: page 3 has/,
    ],
    [
      "many pages of pictures",
      () => pdf([PROSE, PHOTO, PHOTO, PHOTO, PROSE, PHOTO]),
      /pages 2–4, 6 have/,
    ],
    ["an encrypted file", () => pdf([PROSE], lock), /encrypted/],
    ["a file that breaks off", () => pdf([PROSE]).subarray(0, 90), /damaged/],
    ["a web page under its name", () => "<html><p>Please sign in.</p>", /damaged/],
  ];
  for (const [name, content, cause] of refused) {
    it(`names ${name}`, () =>
      assert.rejects(read("a.pdf", content()), {
        message: new RegExp(`a\\.pdf: .*${cause.source}`),
      }));
  }
});
