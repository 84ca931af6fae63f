import Mocha from "mocha";

export interface Counts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** Generous, because tests load real models on machines that may be busy. */
const TIMEOUT_MS = 600_000;

export function runMocha(files: string[], grep?: string): Promise<Counts> {
  const mocha = new Mocha({ timeout: TIMEOUT_MS, slow: 4000, forbidOnly: true });
  if (grep) mocha.grep(grep);
  for (const file of files) mocha.addFile(file);
  return new Promise((resolve) => {
    const runner = mocha.run((failed) => {
      resolve({ passed: runner.stats!.passes, failed, skipped: runner.stats!.pending });
    });
  });
}
