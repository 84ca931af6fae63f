/**
 * Times the language server as a writer edits, and measures its memory and its idle CPU.
 * Usage: npm run bench:editing -- DATA_FOLDER [EDITS]
 */
import { setTimeout } from "node:timers/promises";
import { TYPING_PAUSE_MS } from "../../src/server/protocol";
import { Server } from "./server";
import { reworded, SENTENCES, textsIn, WORDS, type Texts } from "./texts";

const IDLE_MS = 10_000;
const SAMPLES = 10;
const KEYSTROKES = 10;

async function main(): Promise<void> {
  const [data, edits = "1000"] = process.argv.slice(2);
  if (!data) throw new Error("Give the folder of the public data.");
  const texts = textsIn(data);
  const [short, long] = [new Server(texts.short), new Server(texts.long)];
  try {
    await compareTimes(short, long, texts);
    await editMany(long, texts, Number(edits));
    // V8 tidies its heap for some seconds after work ends, which this server has had.
    await watchIdle(short);
  } finally {
    short.stop();
    long.stop();
  }
}

/** The two servers take turns, so that both meet the same machine. */
async function compareTimes(short: Server, long: Server, { sentences }: Texts): Promise<void> {
  const summary = sentences.join("\n\n");
  await short.start();
  await long.start();
  const [first, firstOnLong] = [await short.open(summary), await long.open(summary)];
  const [onShort, onLong, typed]: [number[], number[], number[]] = [[], [], []];
  for (const sentence of sentences) {
    onShort.push(await short.editWithNoPause(sentence, reworded(sentence, 0)));
    onLong.push(await long.editWithNoPause(sentence, reworded(sentence, 0)));
  }
  for (const [at, sentence] of sentences.entries()) {
    if (at % (SENTENCES / KEYSTROKES)) continue;
    typed.push(await short.type(reworded(sentence, 0), reworded(sentence, 1)));
  }
  const share = (times: number[]): string => (mean(times) / first).toFixed(3);
  console.log(`First check of ${SENTENCES} sentences, with the model loaded`);
  console.log(`  ${WORDS.short} words: ${ms(first)}; ${WORDS.long} words: ${ms(firstOnLong)}`);
  console.log("One sentence edited, as a share of the first check (target: 0.1)");
  console.log(
    `  with no pause: ${ms(mean(onShort))}, ${share(onShort)}; the slowest ${ms(Math.max(...onShort))}`,
  );
  console.log(
    `  typed, with the pause of ${TYPING_PAUSE_MS} ms: ${ms(mean(typed))}, ${share(typed)}`,
  );
  console.log(`A sentence against ${WORDS.long} words and ${WORDS.short} (target: 1.5)`);
  console.log(
    `  ${ms(mean(onLong))} and ${ms(mean(onShort))}, ${(mean(onLong) / mean(onShort)).toFixed(2)}`,
  );
}

/** Each edit gives a sentence that the server has not seen. */
async function editMany(server: Server, { sentences }: Texts, edits: number): Promise<void> {
  const report = async (done: number): Promise<void> =>
    console.log(`  after ${done} edits: ${(await server.usage()).residentMb.toFixed(0)} MB`);
  console.log(`Resident memory with ${WORDS.long} words (target: under 500 MB, and flat)`);
  await report(0);
  for (let done = 1; done <= edits; done++) {
    const sentence = sentences[(done - 1) % SENTENCES] ?? "";
    const round = Math.ceil(done / SENTENCES);
    await server.editWithNoPause(reworded(sentence, round - 1), reworded(sentence, round));
    if (done % Math.ceil(edits / SAMPLES) === 0) await report(done);
  }
  console.log(`  at its peak: ${(await server.usage()).peakMb.toFixed(0)} MB`);
}

async function watchIdle(server: Server): Promise<void> {
  const before = await server.usage();
  await setTimeout(IDLE_MS);
  const used = (await server.usage()).cpuMs - before.cpuMs;
  console.log(`Idle, with a summary open: ${ms(used)} of CPU in ${ms(IDLE_MS)}`);
}

function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}

function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(0)} ms`;
}

void main();
