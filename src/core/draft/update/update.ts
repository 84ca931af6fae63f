import type { Study } from "../../studies/study";
import { checkableClaims } from "../../check/check-summary";
import { byPosition, edited, whole, within, type Span } from "../../text/span";
import { exposuresInLine } from "../aggregate/breadth";
import { issuesOf, type Issue } from "../aggregate/issues";
import { Citations } from "../document/citations";
import { lineBefore, lineEndAfter } from "../document/lines";
import { isHeading, readDocument, type Block } from "../document/read-document";
import {
  listOf,
  voiceOf,
  writeBullets,
  type Draft,
  type Drafter,
  type DraftRequest,
} from "../draft";
import { choose } from "../select/choose";
import { onOutcome, onTopic, topicsOf } from "../select/topics";
import type { Bullet } from "../write-bullet";
import { Bearings } from "./bearings";
import { claimsOf, type Claim, type ClaimReader } from "./claims";
import { outdatedAmong, type Paragraph } from "./outdated";
import { reviseBlock } from "./revise-block";
import { summaryNames } from "./summary-names";

/** `markdown` is the whole new text, and `bullets` are its paragraphs that are changed or new. */
export interface Update extends Draft {
  /** They turn the old text into the new one. */
  readonly edits: readonly Span[];
}

/** Fuses studies into an old summary, whoever wrote it. It adds sentences and takes back verdicts, and changes nothing else. */
export async function update(
  old: string,
  studies: readonly Study[],
  request: DraftRequest,
  drafter: Drafter & ClaimReader,
): Promise<Update> {
  checkableClaims({ text: old, markup: "markdown" }, []);
  const citations = new Citations(old, studies, request.citations ?? drafter.settings.citations);
  const issues = issuesOf(studies);
  const reports = issues.flatMap((issue) => issue.reports);
  const names = summaryNames(old, reports, drafter.vocabulary);
  const blocks: Paragraph[] = [];
  for (const block of paragraphsOf(old, names.known))
    blocks.push({ block, claims: await claimsOf(block, names, drafter) });
  const claims = blocks.flatMap((read) => read.claims);
  const voice = voiceOf(request, drafter);
  const bearings = new Bearings(issues, claims);
  const isNew = (issue: Issue): boolean =>
    issue.reports.some(({ study }) => !citations.knows(study)) &&
    !claims.some((claim) => bearings.speaksOf(claim, issue));
  const additions = freshChoice(issues, claims, request, drafter).map((bullet) =>
    bullet.filter(({ issue }) => isNew(issue)),
  );

  const edits: Span[] = [];
  const bullets: Bullet[] = [];
  const wanted = asked(issues, request, drafter);
  for (const outdated of outdatedAmong(blocks, wanted, citations, bearings)) {
    const revision = await reviseBlock(outdated, citations, drafter.settings, voice);
    const [start = 0, end = 0] = [outdated.block[0]?.start, outdated.block.at(-1)?.end];
    const { text } = edited(within(whole(old), { start, end }), revision.edits);
    edits.push(...revision.edits);
    bullets.push(...revision.additions.map((added) => ({ ...added, text })));
  }
  const added = await writeBullets(additions, citations, voice);
  if (added.length) edits.push(appended(added, old, blocks.at(-1)?.block ?? []));
  const listing = citations.listing();

  const newline = old.includes("\r\n") ? "\r\n" : "\n";
  const all = [...edits, ...(listing ? [listing] : [])]
    .map((edit) => ({ ...edit, text: edit.text.replaceAll("\n", newline) }))
    .sort(byPosition);
  return {
    bullets: [...bullets, ...added],
    markdown: edited(whole(old), all).text,
    cited: citations.added,
    edits: all,
    ...(all.length === 0 && {
      message: "Nothing needs to change: the studies add nothing on what the summary is about.",
    }),
  };
}

function paragraphsOf(old: string, names: readonly string[]): Block[] {
  return readDocument(old, "markdown", names).filter(
    ([first]) => !isHeading(old, first?.start ?? 0),
  );
}

function asked(
  issues: readonly Issue[],
  { about, outcome }: DraftRequest,
  { vocabulary }: Drafter,
): readonly Issue[] {
  const ofTopic = about ? onTopic(issues, about, vocabulary) : issues;
  return outcome ? onOutcome(ofTopic, outcome, vocabulary) : ofTopic;
}

/** What a fresh draft on the summary's topic would hold. */
function freshChoice(
  issues: readonly Issue[],
  claims: readonly Claim[],
  request: DraftRequest,
  drafter: Drafter,
): ReturnType<typeof choose>["chosen"] {
  const spoken = topicsOf(issues, "exposure").find(({ name }) =>
    claims.some(({ exposure }) => exposuresInLine(exposure, name)),
  );
  const about = request.about ?? spoken?.name;
  if (!about || request.onlyPinned) return [];
  return choose(issues, { ...request, about }, drafter).chosen;
}

/** After the last paragraph: as items if it is one, and otherwise as paragraphs. */
function appended(bullets: readonly Bullet[], old: string, last: Block): Span {
  const [start = 0, end = old.trimEnd().length] = [last[0]?.start, last.at(-1)?.end];
  const marker = /^[ \t]*[-*+](?=\s)/.exec(lineBefore(old, start))?.[0];
  const at = lineEndAfter(old, end);
  const text = marker
    ? `\n${listOf(bullets, marker)}`
    : bullets.map((bullet) => `\n\n${bullet.text}`).join("");
  return { start: at, end: at, text };
}
