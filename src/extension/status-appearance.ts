import * as vscode from "vscode";
import type { Status } from "../server/protocol";
import { asPlainText } from "./plain-text";
import { LINK_SOURCES } from "./link-sources";

export const RESTART = "sourcebound.restart";

export type Shown = Exclude<Status, { state: "none" }> | { readonly state: "stopped" };

type Appearance = Pick<
  vscode.LanguageStatusItem,
  "text" | "detail" | "severity" | "busy" | "command"
>;

const LINK = { title: "Link Sources", command: LINK_SOURCES };
const PROBLEMS = { title: "Show Findings", command: "workbench.actions.view.problems" };
const MOST_NAMES = 3;

export function appearanceOf(status: Shown): Appearance {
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
  switch (status.state) {
    case "checking":
      return appearance("checking", Information);
    case "unlinked":
      return appearance("not checked", Warning, "This summary has no source.", LINK);
    case "failed":
      return appearance("not checked", Error, status.cause, LINK);
    case "stopped": {
      const restart = { title: "Restart", command: RESTART };
      return appearance("not checked", Error, "The checker has stopped.", restart);
    }
    case "checked": {
      const { findings, sources } = status;
      const against = `against ${namesOf(sources)}`;
      if (findings === 0) return appearance("clean", Information, against, LINK);
      return appearance(
        `${findings} finding${findings > 1 ? "s" : ""}`,
        Warning,
        against,
        PROBLEMS,
      );
    }
  }
}

function namesOf(uris: readonly string[]): string {
  if (uris.length > MOST_NAMES) return `${uris.length} sources`;
  return uris.map((uri) => vscode.workspace.asRelativePath(vscode.Uri.parse(uri))).join(", ");
}
