import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles, PackageManager } from "@vscode/vsce";
import { copyRuntime, PLATFORMS } from "../../scripts/runtime";
import { ignoreFileFor } from "../../scripts/vsix";
import { PROJECT } from "../harness/folders";

const read = (path: string): string => readFileSync(join(PROJECT, path), "utf8");

const LIBRARIES: Record<string, string> = {
  linux: "libonnxruntime.so.1",
  darwin: "libonnxruntime.1.23.2.dylib",
  win32: "onnxruntime.dll",
};

describe("the VSIX", () => {
  before(() => PLATFORMS.forEach(copyRuntime));

  for (const [os, library] of Object.entries(LIBRARIES)) {
    for (const arch of ["x64", "arm64"]) {
      it(`for ${os}-${arch} holds the product, and only its own runtime`, async () => {
        const files = await listFiles({
          cwd: PROJECT,
          packageManager: PackageManager.None,
          ignoreFile: ignoreFileFor(`${os}-${arch}`),
        });
        const binding = `bin/napi-v6/${os}/${arch}/onnxruntime_binding.node`;
        assert.deepEqual(files.filter((file) => file.startsWith("bin/")).sort(), [
          `bin/napi-v6/${os}/${arch}/${library}`,
          binding,
        ]);
        assert.ok(read("dist/cli.js").includes(`require("../${binding}")`));
        for (const needed of [
          "dist/extension.js",
          "dist/cli.js",
          "dist/pdfjs.js",
          "dist/ThirdPartyNotices.txt",
          "models/reader/model.onnx",
          "LICENSE",
        ])
          assert.ok(files.includes(needed), needed);
        assert.deepEqual(
          files.filter((file) => /^(src|test|training|node_modules|build)\//.test(file)),
          [],
        );
      });
    }
  }

  it("is refused for another platform", () => {
    assert.throws(() => ignoreFileFor("alpine-x64"), /no ONNX Runtime for alpine-x64.*linux-x64/);
  });
});

describe("the third-party notices", () => {
  const notices = (): string => read("dist/ThirdPartyNotices.txt");

  it("give the licences of what the programs and the panel bundle, and of no build tool", () => {
    for (const name of ["commander", "preact", "@huggingface/tokenizers"]) {
      assert.ok(notices().includes(`\n${name} `), name);
      assert.ok(notices().includes(read(`node_modules/${name}/LICENSE`).trim()), name);
    }
    assert.doesNotMatch(notices(), /^(esbuild|mocha|sharp) \d/m);
  });

  it("credit ONNX Runtime with its own libraries, and the models' bases", () => {
    assert.match(notices(), /^ONNX Runtime\n[^]*Microsoft Corporation[^]*protobuf/m);
    for (const model of ["reader", "extractor", "realizer", "vocabulary"])
      assert.ok(notices().includes(`\nmodels/${model}\n`), model);
  });
});

describe("installing", () => {
  it("runs no dependency's script, since some download from outside the registry", () => {
    const { allowScripts, dependencies } = JSON.parse(read("package.json"));
    const allowed = Object.entries<any>(JSON.parse(read("package-lock.json")).packages)
      .filter(([, { hasInstallScript }]) => hasInstallScript)
      .map(([path]) => path.split("node_modules/").at(-1)!)
      .filter((name) => allowScripts[name] !== false);
    assert.deepEqual([allowed, dependencies], [[], undefined]);
  });
});
