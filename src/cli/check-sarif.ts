import { createHash } from "node:crypto";
import { relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { ArtifactLocation, Fix, Location, Log, Region, Result } from "sarif";
import { version } from "../../package.json";
import { acceptanceOf } from "../core/check/accepted";
import type { Finding, Passage } from "../core/check/result";
import type { Range } from "../core/text/span";
import type { Checked, Failed } from "./check-file";
import { describeFix } from "./check-report";
import { oneLine } from "./exit";
import { placesIn } from "./places";

const SCHEMA =
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ROOT = "%SRCROOT%";
const RULES: Record<Finding["kind"], { meaning: string; help: string }> = {
  contradicted: {
    meaning: "The sources say otherwise.",
    help: "Compare the words with the evidence. Correct them, or accept the finding in the editor.",
  },
  unsupported: {
    meaning: "The sources do not say this.",
    help: "Link a source that says it, delete it, or accept the finding in the editor.",
  },
};

/** A SARIF 2.1.0 log. A summary that was not checked makes the run unsuccessful, and accepted findings are left out. */
export function toSarif(outcomes: readonly (Checked | Failed)[]): Log {
  const failures = outcomes.filter((outcome) => "cause" in outcome);
  // GitHub's code scanning asks for all three texts.
  const rules = Object.entries(RULES).map(([id, { meaning, help }]) => ({
    id,
    shortDescription: { text: meaning },
    fullDescription: { text: meaning },
    help: { text: help },
  }));
  const toolExecutionNotifications = failures.map(({ path, cause }) => ({
    level: "error" as const,
    message: message(cause),
    locations: [{ physicalLocation: { artifactLocation: artifact(path) } }],
  }));
  return {
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Sourcebound", semanticVersion: version, rules } },
        originalUriBaseIds: { [ROOT]: { description: { text: "The working folder." } } },
        defaultEncoding: "utf-8",
        newlineSequences: ["\r\n", "\n", "\r"],
        columnKind: "utf16CodeUnits",
        invocations: [{ executionSuccessful: !failures.length, toolExecutionNotifications }],
        results: outcomes.flatMap((outcome) => ("cause" in outcome ? [] : resultsOf(outcome))),
      },
    ],
  };
}

function resultsOf({ path, text, sources, result }: Checked): Result[] {
  const artifactLocation = artifact(path);
  const inSummary = regionsIn(text);
  const inSource = new Map(
    sources.map((s) => [s.name, s.extracted ? undefined : regionsIn(s.text)]),
  );
  const related = (passage: Passage, id: number): Location => ({
    id,
    message: message(passage.page ? `Page ${passage.page}: ${passage.text}` : passage.text),
    physicalLocation: {
      artifactLocation: artifact(passage.source),
      region: inSource.get(passage.source)?.(passage),
    },
  });
  return result.findings.map((finding) => ({
    ruleId: finding.kind,
    level: "warning",
    message: message(finding.message),
    locations: [{ physicalLocation: { artifactLocation, region: inSummary(finding) } }],
    relatedLocations: finding.evidence.map(related),
    fixes: finding.fixes.map((fix): Fix => ({
      description: message(describeFix(fix, text)),
      artifactChanges: [
        {
          artifactLocation,
          replacements: [{ deletedRegion: inSummary(fix), insertedContent: { text: fix.text } }],
        },
      ],
    })),
    partialFingerprints: {
      "content/v1": createHash("sha256")
        .update(JSON.stringify(acceptanceOf(finding, result)))
        .digest("hex"),
    },
    properties: { confidence: finding.confidence },
  }));
}

function regionsIn(text: string): (range: Range) => Region {
  const place = placesIn(text);
  return (range) => {
    const [start, end] = [place(range.start), place(range.end)];
    return {
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column,
    };
  };
}

/** A relative reference may not climb out of its base. */
function artifact(path: string): ArtifactLocation {
  if (!resolve(path).startsWith(resolve(".").replace(/[\\/]?$/, sep)))
    return { uri: pathToFileURL(path).href };
  return { uri: relative(".", path).split(sep).map(encodeURIComponent).join("/"), uriBaseId: ROOT };
}

/** In SARIF, brackets make links, braces make placeholders, and a line break parts paragraphs. */
function message(text: string): { text: string } {
  return {
    text: oneLine(text)
      .replace(/[[\]\\]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}
