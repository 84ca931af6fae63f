import assert from "node:assert/strict";
import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { runCheck, SOURCE, WRONG } from "./run-check";

describe("sourcebound check --format sarif", function () {
  this.timeout(60_000);
  let status: number | null;
  let log: any;
  before(() => {
    const files = {
      "my notes/café #1.summary.md": `\uFEFF# Ferry\r\n\r\n🌊 ${WRONG}\r\n`,
      "my notes/café #1.source.txt": SOURCE.replace("crossing", "crossing [sic](1) {0}"),
      "lost.summary.md": WRONG,
    };
    const done = runCheck(files, ".", "--format", "sarif");
    [status, log] = [done.status, JSON.parse(done.stdout)];
  });

  it("is valid under the SARIF 2.1.0 schema", () => {
    const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
    assert.ok(ajv.validate(schema, log), ajv.errorsText());
    assert.ok(!ajv.validate(schema, { ...log, version: "1" }));
  });

  it("places a finding, its fix and its evidence", () => {
    const [{ ruleId, locations, fixes, relatedLocations }] = log.runs[0].results;
    const region = { startLine: 3, startColumn: 22, endLine: 3, endColumn: 25 };
    const uri = "my%20notes/caf%C3%A9%20%231.summary.md";
    assert.equal(ruleId, "contradicted");
    assert.deepEqual(locations[0].physicalLocation, {
      artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
      region,
    });
    assert.deepEqual(fixes[0].artifactChanges[0].replacements, [
      { deletedRegion: region, insertedContent: { text: "340" } },
    ]);
    assert.equal(relatedLocations[0].physicalLocation.region.startLine, 2);
  });

  it("lets no link or placeholder in a source take effect", () =>
    assert.match(
      log.runs[0].results[0].relatedLocations[0].message.text,
      /\\\[sic\\\]\(1\) \{\{0\}\}/,
    ));

  it("calls the run unsuccessful when a summary was not checked", () => {
    const [{ executionSuccessful, toolExecutionNotifications }] = log.runs[0].invocations;
    assert.match(toolExecutionNotifications[0].message.text, /no source found/);
    assert.deepEqual([executionSuccessful, status], [false, 2]);
  });
});
