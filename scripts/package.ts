/** Packs the built extension as a VSIX for each platform: `npm run package -- [PLATFORM...] [--out FOLDER]`. */
import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { messageOf } from "../src/core/input-error";
import { PLATFORMS } from "./runtime";
import { ignoreFileFor } from "./vsix";

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { out: { type: "string", default: "." } },
  });
  mkdirSync(values.out, { recursive: true });
  for (const target of positionals.length ? positionals : PLATFORMS) {
    await createVSIX({
      packagePath: values.out,
      target,
      ignoreFile: ignoreFileFor(target),
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
