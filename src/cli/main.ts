#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../package.json";
import { STRICTNESS } from "../core/check/strictness";
import type { CheckOptions } from "./check";
import type { DraftOptions } from "./draft";
import { EXIT, fail } from "./exit";
import type { StudiesOptions } from "./studies";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

// Each command loads its own code, so that none waits for another's libraries.
const program = new Command("sourcebound").description(description).version(version).exitOverride();

program
  .command("check")
  .description("find what a summary's sources do not support")
  .argument("[summaries...]", "Markdown, LaTeX or plain text files, or folders or globs of them")
  .option("--source <file>", "check against this file; repeat for several", collect)
  .addOption(
    new Option("--format <format>", "how to print findings")
      .choices(["text", "json", "sarif"])
      .default("text"),
  )
  .option("--fix", "apply the preferred fixes to the files")
  .addOption(
    new Option("--strictness <level>", "how much doubt makes a finding")
      .choices(STRICTNESS)
      .default("normal"),
  )
  .option("--threads <count>", "how many threads the model may use", wholeNumber)
  .option("--models <folder>", "use the models in this folder")
  .addOption(
    new Option(
      "--batch <file>",
      "check JSON Lines rows {id, source, summary}, and print a result a line",
    ).conflicts(["source", "fix"]),
  )
  .action(async (summaries: string[], options: CheckOptions) => {
    await (await import("./check")).check(summaries, options);
  });

program
  .command("studies")
  .description("read health studies into a table of relations")
  .argument("<files...>", "exports, articles, folders or *.studies.json tables")
  .option("--about <topic>", "keep the relations whose exposure or outcome is about this")
  .addOption(
    new Option("--format <format>", "how to print the table")
      .choices(["table", "markdown", "csv", "json"])
      .default("table"),
  )
  .option("--keep-duplicates", "do not merge records of the same study")
  .action(async (files: string[], options: StudiesOptions) => {
    await (await import("./studies")).studies(files, options);
  });

program
  .command("draft")
  .description("draft a cited summary of what studies found, or update one")
  .argument("[files...]", "exports, articles, folders or *.studies.json tables")
  .option("--about <topic>", "the exposure; by default, the one that most studies report on")
  .option("--outcome <outcome>", "write one bullet, on this outcome")
  .option("--pin <outcome>", "always include this outcome; repeat for several", collect)
  .option("--exclude <outcome>", "leave this outcome out; repeat for several", collect)
  .option("--reword <number>", "say the same in other words: 1, 2, 3...")
  .option("--update <file>", "fuse the studies into this summary, and print the new text")
  .addOption(new Option("--citations <style>", "how to cite").choices(["numbered", "pandoc"]))
  .option("--output <file>", "write the Markdown to this file")
  .addOption(
    new Option("--format <format>", "how to print the draft")
      .choices(["markdown", "json"])
      .default("markdown"),
  )
  .action(async (files: string[], options: DraftOptions) => {
    await (await import("./draft")).draftCommand(files, options);
  });

program
  .command("lsp")
  .description("run the language server, for any editor")
  .option("--stdio", "talk over standard input and output")
  .addOption(new Option("--node-ipc").hideHelp())
  .addOption(new Option("--clientProcessId <id>").hideHelp())
  .action(async () => (await import("../server/main")).listen());

// A reader that stops early, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) fail(error);
  else if (error.exitCode) process.exitCode = EXIT.error;
});
