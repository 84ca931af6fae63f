/** Bundles everything into `dist/`, and puts this platform's ONNX Runtime in `bin/`. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { z } from "zod";
import { configSchema } from "../src/workspace/config";
import { notices } from "./notices";
import { copyRuntime } from "./runtime";

/** Libraries that our dependencies load for features that Sourcebound does not use. */
const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve(
      { filter: /^(sharp|onnxruntime-web.*|sanitize-html|(sync|node)-fetch)$/ },
      ({ path }) => ({
        path,
        namespace: "unused",
      }),
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

/** Transformers.js finds ONNX Runtime in a way that a bundler cannot follow. */
const followRuntime: Plugin = {
  name: "follow-runtime",
  setup(bundler) {
    bundler.onLoad({ filter: /transformers\.node\.cjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('requireFromHere("', 'require("'),
    }));
  },
};

/** PDF.js is a third of all the code. In a file of its own, it is parsed only when a PDF is read. */
const keepPdfApart: Plugin = {
  name: "keep-pdf-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^unpdf\/pdfjs$/ }, ({ kind }) =>
      kind === "entry-point" ? undefined : { path: "./pdfjs.js", external: true },
    );
  },
};

const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir: "dist",
  logLevel: "warning",
} satisfies BuildOptions;

copyRuntime(`${process.platform}-${process.arch}`);
mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/sourcebound.schema.json",
  JSON.stringify(z.toJSONSchema(configSchema, { target: "draft-7" })),
);
const programs = build({
  ...shared,
  entryPoints: {
    cli: "src/cli/main.ts",
    extension: "src/extension/main.ts",
    studies: "src/server/studies/main.ts",
    pdfjs: "unpdf/pdfjs",
  },
  platform: "node",
  target: "node20",
  // The PDF.js bundle is CommonJS, so it is loaded with `require`.
  supported: { "dynamic-import": false },
  external: ["vscode", "*.node"],
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: 'const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  alias: {
    // Its CommonJS build needs the least rewriting.
    "@huggingface/transformers":
      "./node_modules/@huggingface/transformers/dist/transformers.node.cjs",
  },
  plugins: [leaveOutUnused, followRuntime, keepPdfApart],
});
const panel = build({
  ...shared,
  entryPoints: { panel: "src/panel/main.tsx" },
  plugins: [leaveOutUnused],
});
void Promise.all([programs, panel]).then((results) => {
  writeFileSync("dist/ThirdPartyNotices.txt", notices(results.map(({ metafile }) => metafile)));
});
