/**
 * Installs the command line as a user does, each way in an empty folder, and runs it there:
 * `npm run test:installs -- [PART_OF_A_NAME]`. It needs the registry, so `npm test` leaves it out.
 */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PLATFORMS } from "../../scripts/runtime";
import { PROJECT, temporaryFolder } from "../harness/folders";

/** `npm run` lends the checkout's tools and settings, which a user does not have. */
const env = {
  ...process.env,
  npm_config_onnxruntime_node_install: undefined,
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Each installs into a folder, and gives the command. */
const WAYS: Record<string, (folder: string) => string> = {
  "a packed file, offline": (folder) => {
    install(folder, packedFile(), "--global", "--offline", "--cache", temporaryFolder());
    const installed = join(folder, "lib/node_modules/sourcebound");
    for (const platform of PLATFORMS) {
      const runtime = readdirSync(join(installed, "bin/napi-v6", ...platform.split("-")));
      assert.equal(runtime.length, 2, `${platform} has ${runtime.join()}`);
    }
    assert.ok(readdirSync(join(installed, "dist")).includes("ThirdPartyNotices.txt"));
    return join(folder, "bin/sourcebound");
  },
  "a git URL, into a project": (folder) => {
    install(folder, gitUrl(), "--prefer-offline");
    return join(folder, "node_modules/.bin/sourcebound");
  },
  "a git URL, globally": (folder) => {
    install(folder, gitUrl(), "--global", "--prefer-offline");
    return join(folder, "bin/sourcebound");
  },
};

for (const [name, way] of Object.entries(WAYS)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  tryCommands(way(temporaryFolder()));
  console.log(`Installed from ${name}: check, studies and draft work.`);
}

function tryCommands(sourcebound: string): void {
  const folder = temporaryFolder();
  cpSync(join(PROJECT, "examples"), folder, { recursive: true });
  assert.match(run(folder, [sourcebound, "check", "report.summary.md"], 1), /"72" -> "27"/);
  assert.match(run(folder, [sourcebound, "studies", "garlic.ris"]), /blood pressure/i);
  assert.match(run(folder, [sourcebound, "draft", "garlic.ris"]), /^- .*garlic/im);
}

function install(folder: string, ...args: string[]): void {
  run(folder, ["npm", "install", "--prefix", folder, "--no-audit", ...args]);
}

function packedFile(): string {
  const folder = temporaryFolder();
  run(PROJECT, ["npm", "pack", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]!);
}

/** A new repository with the working tree in it, so that uncommitted changes are tried too. */
function gitUrl(): string {
  const folder = temporaryFolder();
  const git = (...args: string[]) => run(PROJECT, ["git", `--git-dir=${folder}`, ...args]);
  git("init", "--bare");
  for (const setting of [
    ["core.compression", "0"],
    ["commit.gpgSign", "false"],
    ["user.name", "Test"],
    ["user.email", "test@example.com"],
  ])
    git("config", ...setting);
  git("--work-tree=.", "add", ".");
  git("--work-tree=.", "commit", "--message=Snapshot");
  return `git+${pathToFileURL(folder).href}`;
}

function run(cwd: string, [program, ...args]: string[], status = 0): string {
  const done = spawnSync(program!, args, { cwd, env, encoding: "utf8" });
  const output = done.error?.message ?? done.stdout + done.stderr;
  assert.equal(done.status, status, `${program} ${args.join(" ")}\n${output}`);
  return done.stdout;
}
