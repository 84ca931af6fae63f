import { cpSync, readdirSync, statSync } from "node:fs";

/** As VS Code names its targets. */
export const PLATFORMS = ["linux", "darwin", "win32"].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);

/**
 * Puts one platform's ONNX Runtime where the bundles in `dist/` look for it, and gives that folder.
 * Windows' DirectML libraries are left out: they load on demand, and only to use a GPU.
 */
export function copyRuntime(platform: string): string {
  if (!PLATFORMS.includes(platform))
    throw new Error(`There is no ONNX Runtime for ${platform}, only for ${PLATFORMS.join(", ")}.`);
  const folder = `bin/napi-v6/${platform.replace("-", "/")}`;
  const shipped = `node_modules/onnxruntime-node/${folder}`;
  for (const name of readdirSync(shipped).filter((file) => /onnxruntime(\.|_binding)/.test(file))) {
    const [from, to] = [`${shipped}/${name}`, `${folder}/${name}`];
    // Windows will not replace a library that a running editor has loaded.
    if (statSync(to, { throwIfNoEntry: false })?.size !== statSync(from).size) cpSync(from, to);
  }
  return folder;
}
