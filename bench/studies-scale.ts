/** Times ever more abstracts. Usage: npx tsx bench/studies-scale.ts DATA_FOLDER [MOST] */
import { abstracts, timeStudies } from "./studies-run";

const [data, most = "2000"] = process.argv.slice(2);
const texts = abstracts(data, Number(most));
for (const share of [0.1, 1]) {
  const count = Math.ceil(share * texts.length);
  const { seconds, megabytes } = timeStudies(texts.slice(0, count));
  const each = ((1000 * seconds) / count).toFixed(0);
  console.log(
    `${count} abstracts: ${seconds.toFixed(1)} s, ${each} ms each, at most ${megabytes.toFixed(0)} MB`,
  );
}
