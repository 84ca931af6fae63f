/** Prints a line for each source named: how its text ends, or why it is refused. */
import { messageOf } from "../../../src/core/input-error";
import { readSource } from "../../../src/workspace/read-source";

async function main(): Promise<void> {
  for (const path of process.argv.slice(2)) {
    const reading = readSource(path).then(({ text }) => text.trimEnd().slice(-40), messageOf);
    console.log(JSON.stringify(await reading));
  }
}

void main();
