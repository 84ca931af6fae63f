import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

/** Texts that are missing from the packages that need them. */
const LICENSES = "scripts/licenses";

/** Code that a package has bundled into itself, which esbuild cannot see. */
const INSIDE: Partial<Record<string, () => string[]>> = {
  "@huggingface/transformers": () =>
    ["jinja", "tokenizers"].map((name) => packageNotice(`node_modules/@huggingface/${name}`)),
  unpdf: () => [section("PDF.js (Apache-2.0)", "Copyright Mozilla Foundation. Part of unpdf.")],
};

/** The credits and licences of all that ships: the models' bases, the bundled packages and ONNX Runtime. */
export function notices(builds: readonly Metafile[]): string {
  const runtime = `${LICENSES}/onnxruntime-${manifestIn("node_modules/onnxruntime-node").version}`;
  return [
    "Sourcebound includes the following work by others.\n",
    ...readdirSync("models", { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => modelNotice(name)),
    ...bundledPackages(builds).flatMap((folder) => [
      packageNotice(folder),
      ...(INSIDE[manifestIn(folder).name]?.() ?? []),
    ]),
    ...["MIT", "Apache-2.0"].map((id) => section(`The ${id} licence`, read(LICENSES, `${id}.txt`))),
    section("ONNX Runtime", licenceFilesIn(runtime)),
  ].join("\n");
}

function bundledPackages(builds: readonly Metafile[]): string[] {
  const folders = builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort();
}

/** A package with no licence file is credited to its author, under the standard text. */
function packageNotice(folder: string): string {
  const { name, version, license = "see below", author } = manifestIn(folder);
  const by = typeof author === "string" ? author : author?.name;
  const text = licenceFilesIn(folder) || `By ${by ?? "its authors"}, under the ${license} licence.`;
  return section(`${name} ${version} (${license})`, text);
}

/** A model's card names what it was made from. One that was trained from nothing has no such part. */
function modelNotice(name: string): string[] {
  const card = `models/${name}/MODEL_CARD.md`;
  return read(card)
    .split(/^## /m)
    .filter((part) => /^(Base|Sources)\b/.test(part))
    .map((part) => section(`models/${name}`, `${part}${card} credits its data.`));
}

function licenceFilesIn(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && /^(licen[cs]e|copying|(thirdparty)?notice)/i.test(entry.name),
    )
    .map(({ name }) => read(folder, name))
    .join("\n");
}

function section(title: string, text: string): string {
  return `${"=".repeat(80)}\n${title}\n\n${text.trimEnd()}\n`;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(read(folder, "package.json")) as Manifest;
}

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}
