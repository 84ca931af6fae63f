import { join } from "node:path";
import { temporaryFolder } from "./folders";

const QUIET = {
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "workbench.enableExperiments": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
};

/** The arguments that give VS Code a new, quiet profile. */
export function newProfile(settings: Record<string, unknown> = {}): string[] {
  const folder = temporaryFolder({
    "User/settings.json": JSON.stringify({ ...QUIET, ...settings }),
  });
  return [`--user-data-dir=${folder}`, `--extensions-dir=${join(folder, "extensions")}`];
}
