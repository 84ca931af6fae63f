import type { Study } from "../../studies/study";
import { checkableClaims } from "../../check/check-summary";
import { byPosition, edited, whole, within, type Span } from "../../text/span";
import { exposuresInLine } from "../aggregate/breadth";
import { issuesOf, type Issue } from "../aggregate/issues";
import type { Report } from "../aggregate/reports";
import { Citations } from "../document/citations";
import { readDocument, type Block } from "../document/read-document";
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
import { claimsOf, type Claim, type ClaimReader } from "./claims";
import { reviseBlock, type Outdated } from "./revise-block";
import { speakingOf, tells, type SpeaksOf } from "./speaks-of";
import { summaryNames } from "./summary-names";

/** `markdown` is the whole new text, and `bullets` are its paragraphs that are changed or new. */
export interface Update extends Draft {
  /** They turn the old text into the new one. */
  readonly edits: readonly Span[];
}

type Read = Omit<Outdated, "gaps">;

/** Fuses studies into an old summary, whoever wrote it. It adds sentences and takes back verdicts, and changes nothing else. */
export async function update(
  old: string,
  studies: readonly Study[],
  request: DraftRequest,
  drafter: Drafter & ClaimReader,
): Promise<Update> {
  const issues = issuesOf(studies);
  const reports = issues.flatMap((issue) => issue.reports);
  const names = summaryNames(old, reports, drafter.vocabulary);
  const blocks: Read[] = [];
  for (const block of paragraphsOf(old, names.known))
    blocks.push({ block, claims: await claimsOf(block, names, drafter) });
  const claims = blocks.flatMap((read) => read.claims);
  const citations = new Citations(old, studies, request.citations ?? drafter.settings.citations);
  const voice = voiceOf(request, drafter);
  const speaksOf = speakingOf(issues, citations);
  const isNew = (issue: Issue): boolean =>
    issue.reports.some(({ study }) => !citations.knows(study)) &&
    !claims.some((claim) => speaksOf(claim, issue));
  const additions = freshChoice(issues, claims, request, drafter).map((bullet) =>
    bullet.filter(({ issue }) => isNew(issue)),
  );

  const edits: Span[] = [];
  const bullets: Bullet[] = [];
  for (const outdated of outdatedAmong(
    blocks,
    asked(issues, request, drafter),
    citations,
    speaksOf,
  )) {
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
  checkableClaims({ text: old, markup: "markdown" }, []);
  const isHeading = ([first]: Block): boolean =>
    old.charAt(old.lastIndexOf("\n", first?.start) + 1) === "#";
  return readDocument(old, "markdown", names).filter((block) => !isHeading(block));
}

function asked(
  issues: readonly Issue[],
  { about, outcome }: DraftRequest,
  { vocabulary }: Drafter,
): readonly Issue[] {
  const ofTopic = about ? onTopic(issues, about, vocabulary) : issues;
  return outcome ? onOutcome(ofTopic, outcome, vocabulary) : ofTopic;
}

/** An issue belongs to the paragraph that cites most on it, and lacks the results that no sentence cites. */
function outdatedAmong(
  blocks: readonly Read[],
  issues: readonly Issue[],
  citations: Citations,
  speaksOf: SpeaksOf,
): Outdated[] {
  const cites = (claims: readonly Claim[]): number =>
    claims.flatMap(({ sentence }) => sentence.labels).length;
  const gaps = issues.flatMap((issue) => {
    const said = blocks.map(({ claims }) => claims.filter((claim) => speaksOf(claim, issue)));
    const [claims] = said.filter(({ length }) => length > 0).sort((a, b) => cites(b) - cites(a));
    const lackedBy = (some: readonly Claim[]): Report[] =>
      issue.reports.filter((report) => !some.some((claim) => tells(claim, report, citations)));
    const news = lackedBy(said.flat());
    if (!claims || news.length === 0) return [];
    // A study on fish joins bullets on fatty and on fried fish, and the verdict needs them all.
    const reports = claims.every(({ sentence }) => sentence.statement) ? lackedBy(claims) : news;
    return [{ at: said.indexOf(claims), issue: { ...issue, reports }, claims }];
  });
  return blocks
    .map((read, at) => ({ ...read, gaps: gaps.filter((gap) => gap.at === at) }))
    .filter((outdated) => outdated.gaps.length > 0);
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
  const marker = /^[-*+](?= )/.exec(old.slice(old.lastIndexOf("\n", start) + 1, start))?.[0];
  const at = end + old.slice(end).search(/\r?\n|$/);
  const text = marker
    ? `\n${listOf(bullets, marker)}`
    : bullets.map((bullet) => `\n\n${bullet.text}`).join("");
  return { start: at, end: at, text };
}
