import assert from "node:assert/strict";
import { deletable } from "../../../src/core/check/deletion";
import { fitName, fitValue } from "../../../src/core/check/fit";
import { pairWithEvidence } from "../../../src/core/check/pair";
import { SourceIndex } from "../../../src/core/check/source-index";
import { edited, whole } from "../../../src/core/text/span";
import { findValues } from "../../../src/core/text/values/find-values";
import { splitWords } from "../../../src/core/text/words";
import { unmark } from "./marks";

const firstValue = (text: string) => findValues(whole(text), splitWords(whole(text)))[0]!;

describe("a replacement fits its sentence", () => {
  const values: [string, string, string | undefined][] = [
    ["It opened in 2012.", "on 21 June 2011", "It opened in 2011."],
    ["It opened in May 2012.", "on 21 June 2011", "It opened in June 2011."],
    ["It opened in May 2012.", "on June 21, 2011", "It opened on June 21, 2011."],
    ["It opened on 3 May 2012.", "in 2011", "It opened in 2011."],
    ["It opened on Monday.", "in 2011", undefined],
    ["More than 2,000 came.", "1,187 came", "1,187 came."],
    ["More than 2,000 came.", "over 500 came", "More than 500 came."],
    ["It was a 12-week trial.", "for 8 months", "It was an 8-month trial."],
    ["It ran for 12 months.", "a 6-week trial", "It ran for 6 weeks."],
    ["In all, 12 left.", "Twenty-one left", "In all, twenty-one left."],
    ["It cost £3.5m.", "cost $3.5m", "It cost $3.5m."],
    ["It cost £3.5m.", "weighs 30 g", undefined],
  ];
  for (const [sentence, source, expected] of values) {
    it(`${sentence} / ${source}`, () => {
      const edit = fitValue(firstValue(sentence), firstValue(source), whole(sentence));
      assert.equal(edit && edited(whole(sentence), [edit]).text, expected);
    });
  }

  const names = [
    ["It is in the [[Netherlands]].", "They live in [[France]].", "It is in France."],
    ["It is in [[France]].", "They live in the [[Netherlands]].", "It is in the Netherlands."],
    ["The [[Dutch]] team won.", "A [[French]] team won.", "The French team won."],
    ["A [[Dutch]] team won.", "An [[Irish]] team won.", "An Irish team won."],
  ];
  for (const [sentence, source, expected] of names) {
    it(`${sentence} / ${source}`, () => {
      const [claim, passage] = [unmark(sentence), unmark(source)];
      const edit = fitName(
        claim.spans[0],
        passage.spans[0],
        whole(claim.text),
        whole(passage.text),
      );
      assert.equal(edited(whole(claim.text), [edit]).text, expected);
    });
  }
});

describe("a deletion leaves a sound sentence", () => {
  const cases: [string, string | undefined][] = [
    ["The mayor, [[58]], said work would begin.", "The mayor said work would begin."],
    [
      "The club beat its rivals on Saturday at [[Wembley]].",
      "The club beat its rivals on Saturday.",
    ],
    ["The plant closed last week, [[angering local farmers]].", "The plant closed last week."],
    ["[[Walnuts also improved memory]].", ""],
    ["After a long and bitter debate on costs, [[members walked out]].", undefined],
    ["The council gave the money to [[Norvane]].", undefined],
    ["[[Norvane]] bought the robot maker.", undefined],
  ];
  for (const [marked, expected] of cases) {
    it(marked, () => {
      const { text, spans } = unmark(marked);
      const range = deletable(spans[0], pairWithEvidence(whole(text), new SourceIndex([])));
      assert.equal(range && edited(whole(text), [{ ...range, text: "" }]).text, expected);
    });
  }
});
