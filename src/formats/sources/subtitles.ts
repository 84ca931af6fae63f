import { decodeHTML } from "entities/decode";
import { InputError } from "../../core/input-error";
import { splitSentences } from "../../core/text/sentences";
import { tidy } from "../blocks";

interface Cue {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

interface Turn {
  readonly speaker?: string;
  text: string;
}

const TIME = String.raw`((?:\d+:)?\d+:\d+(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^${TIME}[ \t]*-->[ \t]*${TIME}.*`, "gm");
/** VTT's blocks that are no cues. Joined files have a header each. */
const OTHER_BLOCK = /\n\n(?:NOTE|STYLE|REGION|WEBVTT)(?!\S)(?:(?!-->)[^])*?(?=\n\n|\n?$)/g;
/** The name or number of the next cue. */
const CUE_NAME = /\n\n.+\n$|\n\d+\n$|\n\n\n\d+\n+$/;
const NAME = String.raw`\p{Lu}[\p{L}.'’-]*(?:,? (?:\p{Lu}[\p{L}.'’-]*|\d+|van|de|von|\([^()]{1,30}\))){0,3}|SPEAKER_\d+`;
const SPEAKER = new RegExp(
  String.raw`^(>>+|[-–] )?\s*(?:<v(?:\.\S+)? ([^>]{1,100})>|\[(${NAME})\]: ?|(${NAME}):(?: |$))?`,
  "u",
);
const STYLING = /<\/?(?:[a-z]+(?:[. ][^<>]*)?|[\d:.]+)>|\{\\[^{}]*\}/gi;
const SOUND = /\[(?:music|applause|laughter|laughs|silence|inaudible|noise)\]|♪/gi;
/** Seconds of silence that end a sentence, in captions that have no full stops. */
const PAUSE = 1.5;
const LONGEST_UNSTOPPED = 300;

/** VTT or SRT as a transcript: a paragraph for each turn, in which each sentence names its speaker. */
export function transcriptText(text: string): string {
  const cues = cuesOf(text);
  if (cues.length === 0) throw new InputError("a subtitle file with no cues");
  const isStopped =
    cues.filter(({ lines }) => /[.!?]/.test(lines.join(""))).length > cues.length / 10;
  const turns: Turn[] = [];
  cues.forEach(({ start, lines }, at) => {
    const last = cues[at - 1];
    const open = turns.at(-1);
    if (
      open &&
      !isStopped &&
      (start - (last?.end ?? 0) > PAUSE || open.text.length > LONGEST_UNSTOPPED)
    )
      turns.push({ speaker: open.speaker, text: "" });
    // Rolling captions show each line again, above the next.
    const isRepeat = (line: string, index: number): boolean =>
      index === 0 && words(line) === words(last?.lines.at(-1) ?? "");
    for (const line of lines.filter((each, index) => !isRepeat(each, index))) addLine(turns, line);
  });
  return turns
    .map(({ speaker, text }) =>
      splitSentences(tidy(text))
        .map((sentence) => (speaker ? `${speaker}: ${sentence.text}` : sentence.text))
        .join("\n"),
    )
    .filter(Boolean)
    .join("\n\n");
}

/** A cue runs up to the next, so that an empty line inside it loses none of its text. */
function cuesOf(marked: string): Cue[] {
  const text = marked.split("\n").map(tidy).join("\n").replace(OTHER_BLOCK, "");
  const timings = [...text.matchAll(TIMING)];
  return timings.map(({ 0: timing, 1: start = "", 2: end = "", index }, at) => {
    const next = timings[at + 1];
    const following = text.slice(index + timing.length, next?.index);
    const own = next ? following.replace(CUE_NAME, "") : following;
    return { start: seconds(start), end: seconds(end), lines: own.split("\n").filter(words) };
  });
}

function addLine(turns: Turn[], marked: string): void {
  const line = marked
    .replace(/^(?:<[ibu]>|<font[^>]*>|\{\\[^}]*\})+/i, "")
    .replace(/^(?:&gt;){2}/, ">>");
  const [opening = "", change, voice, ...names] = SPEAKER.exec(line) ?? [];
  const open = turns.at(-1);
  const named = voice ?? names.find(Boolean);
  const speaker = named ? words(named) : change ? undefined : open?.speaker;
  const text = words(line.slice(opening.length));
  if (open && speaker === open.speaker && !change) open.text += ` ${text}`;
  else turns.push({ speaker, text });
}

function words(line: string): string {
  return decodeHTML(line.replace(STYLING, "")).replace(SOUND, "").trim();
}

function seconds(time: string): number {
  return time.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);
}
