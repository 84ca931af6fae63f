import assert from "node:assert/strict";
import { acceptanceOf, withoutAccepted } from "../../../src/core/check/accepted";
import type { Finding } from "../../../src/core/check/result";
import { toResult } from "../../../src/core/check/to-result";
import { splitSentences } from "../../../src/core/text/sentences";
import { overlaps, whole, within } from "../../../src/core/text/span";
import { unmark } from "./marks";

/** A result with a finding at each mark, whose preferred fix is "X". */
function resultOf(marked: string) {
  const { text, spans } = unmark(marked);
  const findings = spans.map((range): Finding => {
    const span = within(whole(text), range);
    const fixes = [{ ...span, text: "X", confidence: 1, preferred: true, evidence: [] }];
    return { ...span, kind: "contradicted", confidence: 1, message: "", evidence: [], fixes };
  });
  const sentences = splitSentences(text).map((sentence) => {
    const own = findings.filter((finding) => overlaps(finding, sentence));
    return { ...sentence, findings: own, risk: own.length ? 0.9 : 0, evidence: [] };
  });
  return { text, result: toResult(text, sentences) };
}

describe("an accepted finding", () => {
  const first = resultOf("The old ferry now carries [[430]] passengers on each crossing to Oban.");
  const acceptance = acceptanceOf(first.result.findings[0], first.result);
  const review = (marked: string) => {
    const { text, result } = resultOf(marked);
    return withoutAccepted(result, text, [acceptance]);
  };

  it("leaves the findings, the risk, the verdict and fix-all", () => {
    const { findings, accepted, risk, fixed, sentences } = withoutAccepted(
      first.result,
      first.text,
      [acceptance],
    );
    assert.deepEqual([findings, accepted], [[], first.result.findings]);
    assert.deepEqual([risk, fixed, sentences[0].verdict], [0, first.text, "supported"]);
  });

  for (const [marked, stands] of [
    ["Hi. The old ferry now\r\ncarries [[430]] **passengers** on each crossing to Oban.", true],
    ["The old ferry now carries [[430]] passengers on each crossing to Mull.", true],
    ["The old ferry now carries [[450]] passengers on each crossing to Oban.", false],
    ["The old ferry now carries [[430]] cars on each crossing to Oban.", false],
    ["A new bus now carries [[430]] passengers on weekdays.", false],
    ["The old ferry now carries 430 passengers on each crossing to [[Oban]].", false],
  ] as const) {
    it(`${stands ? "stands" : "lapses"} in ${JSON.stringify(marked)}`, () =>
      assert.equal(review(marked).accepted.length, Number(stands)));
  }

  it("hides no other finding in its sentence", () => {
    const { fixed, sentences } = review(
      "The old ferry now carries [[430]] passengers on each crossing to [[Oban]].",
    );
    assert.match(fixed, /430 passengers on each crossing to X/);
    assert.equal(sentences[0].verdict, "contradicted");
  });
});
