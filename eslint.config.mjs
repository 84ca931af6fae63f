import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

const VSCODE = ["vscode", "vscode-languageclient", "vscode-languageclient/*"];
const INFERENCE = ["onnxruntime-*", "@huggingface/*", "**/models/*"];
const folders = (...names) => names.flatMap((name) => [`../${name}/*`, `../../${name}/*`]);

/** Holds the layers apart: see docs/architecture.md. */
const layer = (name, forbidden) => ({
  files: [`src/${name}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ group: forbidden, allowTypeImports: true }] },
    ],
  },
});

export default defineConfig(
  globalIgnores(["dist", "bin", "build", ".venv", ".vscode-test"]),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["{src,training,bench,scripts}/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["test/**"],
    rules: {
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  layer("core", [
    ...VSCODE,
    ...INFERENCE,
    "node:*",
    ...folders("formats", "workspace", "server", "extension", "panel", "cli"),
  ]),
  layer("formats", [
    ...VSCODE,
    ...INFERENCE,
    ...folders("workspace", "server", "extension", "cli"),
  ]),
  layer("models", [...VSCODE, ...folders("formats", "workspace", "server", "extension", "cli")]),
  layer("workspace", [...VSCODE, ...INFERENCE, ...folders("server", "extension", "cli")]),
  layer("server", [...VSCODE, ...folders("extension", "cli")]),
  layer("cli", [...VSCODE, ...folders("extension")]),
  layer("extension", [...INFERENCE, ...folders("cli")]),
  layer("panel", [...VSCODE, ...INFERENCE, "node:*", ...folders("workspace", "extension", "cli")]),
);
