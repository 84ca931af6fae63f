import * as vscode from "vscode";
import {
  citationOf,
  evidenceLabel,
  oneLine,
  quoted,
  STANDING_LABELS,
} from "../../core/review/labels";
import type { Quote } from "../../core/review/quotes";
import type {
  ReviewedFinding,
  ReviewedFix,
  ReviewedSentence,
  Standing,
} from "../../core/review/review";
import type { Reviewing } from "./active-summary";
import { APPLY, SHOW } from "./commands";

type Item = Readonly<vscode.TreeItem>;

/** Labels and tooltips are plain strings, which VS Code never reads as markup. */
export interface Row extends Item {
  readonly id: string;
  readonly parent?: Row;
  readonly children: Row[];
  readonly target?: Target;
}

/** What a row stands for, in the review that it was drawn from. */
export interface Target {
  readonly reviewing: Reviewing;
  readonly sentence: ReviewedSentence;
  readonly finding?: ReviewedFinding;
  readonly fix?: ReviewedFix;
  readonly quote?: Quote;
}

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

/** Each standing has its own shape, so that colour is never the only sign. */
const ICONS: Record<Standing, vscode.ThemeIcon> = {
  contradicted: icon("error", "problemsErrorIcon.foreground"),
  unsupported: icon("warning", "problemsWarningIcon.foreground"),
  accepted: icon("thumbsup", "problemsInfoIcon.foreground"),
  supported: icon("pass", "testing.iconPassed"),
};

/** A row for each sentence, over its findings, their fixes and its evidence. */
export function rowsOf(reviewing: Reviewing): Row[] {
  const seen = new Map<string, number>();
  return reviewing.review.sentences.map((sentence) => {
    // A row keeps its selection and its folding for as long as it keeps its id.
    const key = `${sentence.standing} ${oneLine(sentence.text)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return sentenceRow(`${seen.get(key) ?? 0} ${key}`, { reviewing, sentence });
  });
}

function sentenceRow(id: string, target: Target): Row {
  const { standing, line, findings, evidence } = target.sentence;
  const text = oneLine(target.sentence.text);
  const heading = `${STANDING_LABELS[standing]}, line ${line}`;
  const isOpen = standing === "contradicted" || standing === "unsupported";
  const row: Row = {
    id,
    target,
    children: [],
    label: text,
    iconPath: ICONS[standing],
    tooltip: `${heading}\n${text}`,
    accessibilityInformation: { label: `${heading}: ${text}` },
    collapsibleState: isOpen ? Expanded : findings.length + evidence.length ? Collapsed : None,
    contextValue: decisionOn(findings),
    command: { title: "Show Sentence", command: SHOW, arguments: [{ target }] },
  };
  for (const finding of findings) addFinding(row, { ...target, finding }, finding);
  for (const quote of evidence) addQuote(row, { ...target, quote }, quote);
  return row;
}

function addFinding(parent: Row, target: Target, finding: ReviewedFinding): void {
  const label = finding.accepted ? `Accepted: ${finding.message}` : finding.message;
  add(parent, target, SHOW, {
    label,
    iconPath: icon("comment"),
    tooltip: label,
    accessibilityInformation: { label: `Finding. ${label}` },
    contextValue: decisionOn([finding]),
  });
  for (const fix of finding.fixes) {
    const quotes = fix.text ? fix.evidence.map((q) => `“${q.text}”\n${citationOf(q)}`) : [];
    add(parent, { ...target, fix }, APPLY, {
      // The row above names the old text, and a side bar has room for only one of the two.
      label: fix.text ? `Change to ${quoted(fix.text)}` : fix.title,
      iconPath: icon("lightbulb", "editorLightBulb.foreground"),
      tooltip: [fix.title, ...quotes].join("\n"),
      accessibilityInformation: { label: `Apply the fix: ${fix.title}` },
    });
  }
}

function addQuote(parent: Row, target: Target, quote: Quote): void {
  const heading = `${evidenceLabel(target.sentence.standing)}: ${citationOf(quote)}`;
  // A side bar is narrow, and with one source the file's name tells nothing.
  const isSole = target.reviewing.review.sources.length === 1;
  add(parent, target, SHOW, {
    label:
      isSole && quote.place ? quote.place.replace(/^./, (c) => c.toUpperCase()) : citationOf(quote),
    description: quote.text,
    iconPath: icon("quote"),
    tooltip: `${heading}\n“${quote.text}”`,
    accessibilityInformation: { label: `${heading}. ${quote.text}` },
  });
}

function add(parent: Row, target: Target, command: string, item: Item): void {
  parent.children.push({
    ...item,
    id: `${parent.id} ${parent.children.length}`,
    parent,
    target,
    children: [],
    command: { title: "Open", command, arguments: [{ target }] },
  });
}

/** Which button a row gets. See the menus in package.json. */
function decisionOn(findings: readonly ReviewedFinding[]): string | undefined {
  if (findings.length === 0) return undefined;
  return findings.every(({ accepted }) => accepted) ? "accepted" : "flagged";
}

function icon(name: string, colour?: string): vscode.ThemeIcon {
  return new vscode.ThemeIcon(name, colour ? new vscode.ThemeColor(colour) : undefined);
}
