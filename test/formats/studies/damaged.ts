import fc from "fast-check";

/** What the formats give a meaning to. */
const SIGNS = [
  ..."{}[]()<>\"'\\$%#@&,;:=|~-. \t\n\r\0\u00A0\u0301\uFEFF",
  ...[
    "\n\n",
    "<i>",
    "</",
    "<![CDATA[",
    "<!--",
    "&#0;",
    "&#xD800;",
    "%2",
    "\\begin",
    "null",
    "1e99",
  ],
  ...["\nER  -\n", "\nTY  - ", "\nPMID- ", "\nPT J\n", "\n\n3. ", "\n@a{", "__proto__", "\uD83D"],
];

/** `sample` with pieces cut out, repeated or replaced by signs. */
export function damaged(sample: string): fc.Arbitrary<string> {
  const edit = fc.record({
    at: fc.noBias(fc.nat(sample.length)),
    length: fc.constantFrom(0, 1, 5, 60, sample.length),
    put: fc.option(fc.constantFrom("", ...SIGNS)),
  });
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((text, { at, length, put }) => {
      const piece = put ?? text.slice(at, at + length).repeat(2);
      return text.slice(0, at) + piece + text.slice(at + length);
    }, sample),
  );
}
