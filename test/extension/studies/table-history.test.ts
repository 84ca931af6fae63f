import assert from "node:assert/strict";
import { type Step, TableHistory } from "../../../src/extension/studies/table-history";
import { EMPTY_TABLE } from "../../../src/core/studies/table/table";
import { patchBetween, patched } from "../../../src/panel/patch";
import { claims, study } from "../../core/studies/table/invented";

const about = (outcome: string) =>
  study(outcome, [[`Daily [tea] lowered {${outcome}}.`, "decrease"]]);

describe("the table's history", () => {
  let steps: Step[];
  let history: TableHistory;
  let shown = EMPTY_TABLE;
  let sent = EMPTY_TABLE;
  beforeEach(() => {
    steps = [];
    shown = sent = EMPTY_TABLE;
    const update = (): void => {
      shown = patched(shown, structuredClone(patchBetween(sent, history.table)));
      sent = history.table;
    };
    history = new TableHistory(update, (step) => steps.push(step));
  });
  afterEach(() => assert.deepEqual(shown, history.table));

  it("undoes and redoes a whole import as one step", () => {
    history.add([about("LDL")]);
    history.add([about("weight")]);
    history.settle();
    assert.equal(steps.length, 1);
    steps[0]!.undo();
    assert.deepEqual(claims(shown), []);
    steps[0]!.redo();
    assert.equal(claims(shown).length, 2);
  });

  it("keeps the studies that arrived after a correction that is undone", () => {
    history.add([about("LDL")]);
    history.edit([{ type: "excludeStudy", study: "LDL", excluded: true }]);
    history.add([about("weight")]);
    assert.deepEqual(claims(shown), ["tea decrease weight"]);
    steps.at(-1)!.undo();
    assert.deepEqual(claims(shown), ["tea decrease LDL", "tea decrease weight"]);
  });

  it("makes no step of an empty import or a refused edit", () => {
    history.settle();
    assert.throws(() => history.edit([{ type: "restoreStudy", study: "gone" }]));
    assert.deepEqual(steps, []);
  });
});
