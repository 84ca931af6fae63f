/** Times every feature, at the usual size and at ten times that. Usage: npm run bench:features -- DATA_FOLDER */
import { timeCommands } from "./command-line";
import { timeChecking, timeStudyJobs } from "./editor";
import { inputsOf } from "./inputs";
import type { Times } from "./stopwatch";

async function main(data: string | undefined): Promise<void> {
  if (!data) throw new Error("Give the folder of the public data.");
  const [usual, large] = [await timeAll(data, 1), await timeAll(data, 10)];
  const seconds = (times: Times, name: string): string =>
    ((times.get(name) ?? NaN) / 1000).toFixed(2);
  for (const name of usual.keys())
    console.log(`| ${name} | ${seconds(usual, name)} | ${seconds(large, name)} |`);
}

async function timeAll(data: string, size: number): Promise<Times> {
  const inputs = inputsOf(data, size);
  const times: Times = new Map();
  for (const time of [timeChecking, timeStudyJobs, timeCommands]) await time(inputs, times);
  return times;
}

void main(process.argv[2]);
