import * as vscode from "vscode";
import { SOURCE_SCHEME, SOURCE_SUFFIX, type Status } from "../server/protocol";
import { SECTION } from "../server/settings";
import { LINK_SOURCES } from "./link-sources";
import { RESUME } from "./pause";
import { asPlainText } from "./plain-text";
import { CHECK_AGAINST } from "./scratch/register";
import type { Kept } from "./scratch/scratches";

export const RESTART = "sourcebound.restart";

export type Shown = Exclude<Status, { state: "none" }> | { readonly state: "stopped" };

type Appearance = Pick<
  vscode.LanguageStatusItem,
  "text" | "detail" | "severity" | "busy" | "command"
>;

const LINK = { title: "Link Sources", command: LINK_SOURCES };
const CHANGE = { title: "Change Source", command: CHECK_AGAINST };
const PROBLEMS = { title: "Show Findings", command: "workbench.actions.view.problems" };
const TRUST = { title: "Manage Trust", command: "workbench.trust.manage" };
const SETTINGS = {
  title: "Open Settings",
  command: "workbench.action.openSettings",
  arguments: [SECTION],
};
const MOST_NAMES = 3;

export function appearanceOf(status: Shown, scratch?: Kept): Appearance {
  const { Information, Warning, Error } = vscode.LanguageStatusSeverity;
  const appearance = (
    text: string,
    severity: vscode.LanguageStatusSeverity,
    detail?: string,
    command?: vscode.Command,
  ): Appearance => ({
    text: `Sourcebound: ${text}`,
    severity,
    detail: detail && asPlainText(detail),
    command,
    busy: status.state === "checking",
  });
  const link = scratch ? CHANGE : LINK;
  switch (status.state) {
    case "checking":
      return appearance("checking", Information);
    case "unlinked":
      return appearance("not checked", Warning, "This summary has no source.", link);
    case "paused":
      return appearance("paused", Warning, "Nothing is being checked.", {
        title: "Resume",
        command: RESUME,
      });
    case "edited":
      return appearance("not checked", Warning, "Save to check your changes.", {
        title: "Save",
        command: "workbench.action.files.save",
      });
    case "failed": {
      const remedy = status.remedy && { settings: SETTINGS, trust: TRUST }[status.remedy];
      return appearance("not checked", Error, status.cause, remedy ?? link);
    }
    case "stopped": {
      const restart = { title: "Restart", command: RESTART };
      return appearance("not checked", Error, "The checker has stopped.", restart);
    }
    case "checked": {
      const { findings, accepted, sources } = status;
      const part = scratch?.selection ? " in the selection" : "";
      const detail = `against ${namesOf(sources)}${accepted ? `, with ${accepted} accepted` : ""}`;
      if (findings === 0) return appearance(`clean${part}`, Information, detail, link);
      const count = `${findings} finding${findings > 1 ? "s" : ""}`;
      return appearance(count + part, Warning, detail, PROBLEMS);
    }
  }
}

function namesOf(uris: readonly string[]): string {
  if (uris.length > MOST_NAMES) return `${uris.length} sources`;
  return uris.map((uri) => nameOf(vscode.Uri.parse(uri))).join(", ");
}

/** Read-only text is named after its source. Pasted text has a query, and no file. */
function nameOf(uri: vscode.Uri): string {
  if (uri.scheme !== SOURCE_SCHEME) return vscode.workspace.asRelativePath(uri);
  const path = uri.path.slice(0, -SOURCE_SUFFIX.length);
  return uri.query ? path.slice(1) : nameOf(uri.with({ scheme: "file", path }));
}
