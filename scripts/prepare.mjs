/**
 * Lets `npm install --global GIT_URL` work. npm prepares a clone by running `npm install` in it, but
 * passes `--global` on (https://github.com/npm/cli/issues/3692). The clone then gets no build tools,
 * and the package's folder becomes a link to the clone, which npm is about to delete.
 */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const { env } = process;
const isNpmsClone = env._PACOTE_NO_PREPARE_ !== undefined;

if (isNpmsClone && !existsSync("node_modules")) {
  const lib = process.platform === "win32" ? "" : "lib";
  const installed = join(env.npm_config_global_prefix, lib, "node_modules", env.npm_package_name);
  if (existsSync(installed) && realpathSync(installed) === realpathSync(".")) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
  const args = ["ci", "--global=false", "--location=project", "--include=dev", "--ignore-scripts"];
  execFileSync(process.execPath, [env.npm_execpath, ...args], {
    stdio: "inherit",
    // npm refuses this option of a global install in any other.
    env: { ...env, npm_config_allow_scripts: undefined },
  });
}
