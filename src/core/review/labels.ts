/** The words that hovers, the Review view and reports share. */
import { whole, within, type Span } from "../text/span";
import type { Quote } from "./quotes";
import type { Review, Standing } from "./review";

/** In the order in which they need the writer. */
export const STANDING_LABELS: Readonly<Record<Standing, string>> = {
  contradicted: "Contradicted",
  unsupported: "Unsupported",
  accepted: "Accepted",
  supported: "Supported",
};

export const NO_EVIDENCE = "No passage comes close.";

const LONGEST_IN_TITLE = 50;

/** How many sentences have each standing, for those that occur. */
export function tally({ sentences }: Review): { standing: Standing; count: number }[] {
  return (Object.keys(STANDING_LABELS) as Standing[])
    .map((standing) => ({
      standing,
      count: sentences.filter((sentence) => sentence.standing === standing).length,
    }))
    .filter(({ count }) => count > 0);
}

/** "2 contradicted, 5 supported". */
export function countsOf(review: Review): string {
  return tally(review)
    .map(({ standing, count }) => `${count} ${standing}`)
    .join(", ");
}

/** "report.pdf, page 3". */
export function citationOf({ file, place }: Quote): string {
  return place ? `${file}, ${place}` : file;
}

/** A passage that does not bear a sentence out must not pass for its evidence. */
export function evidenceLabel(standing: Standing): string {
  return standing === "supported" || standing === "contradicted" ? "Evidence" : "Closest passage";
}

export function fixTitle(fix: Span, summary: string): string {
  const old = quoted(within(whole(summary), fix).text);
  return fix.text === "" ? `Delete ${old}` : `Change ${old} to ${quoted(fix.text)}`;
}

export function quoted(text: string): string {
  return `"${oneLine(text, LONGEST_IN_TITLE)}"`;
}

export function oneLine(text: string, longest = Infinity): string {
  const characters = Array.from(closedUp(text).trim());
  return characters.length > longest + 1
    ? `${characters.slice(0, longest).join("")}…`
    : characters.join("");
}

/** Closes the gaps that line ends and blanked markup leave. */
export function closedUp(text: string): string {
  return text.replace(/\s+/g, " ").replace(/(?<=\() | (?=[,.;:!?)]+(?: |$))/g, "");
}
