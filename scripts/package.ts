/** Packs the built extension as a VSIX, which holds ONNX Runtime for this platform only. */
import { createVSIX } from "@vscode/vsce";

void createVSIX({
  packagePath: process.argv[2],
  target: `${process.platform}-${process.arch}`,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
