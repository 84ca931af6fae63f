import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DraftRequest } from "../core/draft/draft";
import type { PairName } from "../core/studies/table/overview";
import { Button } from "./controls/button";
import { Tabs } from "./controls/tabs";
import { send } from "./host";
import type { Status } from "./messages";
import { ImportStatus } from "./import-status";
import { ConceptsTab } from "./tabs/concepts";
import { DraftTab } from "./tabs/draft";
import { OverviewTab } from "./tabs/overview";
import { RelationsTab } from "./tabs/relations";
import { StudiesTab } from "./tabs/studies";
import { count, type View } from "./view";

export function App({ view, status }: { view: View; status: Status }): VNode {
  const [tab, setTab] = useState("Overview");
  const [pair, setPair] = useState<PairName>();
  const [request, setRequest] = useState<DraftRequest>({});
  if (status.refusal) return <Refusal cause={status.refusal} />;

  const showRows = (chosen: PairName): void => {
    // A new object each time, so that choosing a pair again goes to its first row again.
    setPair({ ...chosen });
    setTab("Relations");
  };
  const draftOf = (pinned: readonly string[]): void => {
    setRequest({ citations: request.citations, pinned, onlyPinned: true });
    setTab("Draft");
  };
  const pins = { request, onRequest: setRequest, onDraft: draftOf };
  const tabs = {
    Overview: <OverviewTab view={view} onChoose={showRows} />,
    Relations: (
      <RelationsTab view={view} pair={pair} pins={pins} onAllPairs={() => setPair(undefined)} />
    ),
    Studies: <StudiesTab view={view} />,
    Concepts: <ConceptsTab view={view} />,
    Draft: (
      <DraftTab
        view={view}
        isShown={tab === "Draft" && !status.progress}
        request={request}
        onRequest={setRequest}
        onShowRow={({ finding }) =>
          showRows({ exposure: finding.exposure.name, outcome: finding.outcome.name })
        }
      />
    ),
  };
  const isEmpty = view.studies.length === 0;
  return (
    <main>
      <header class="bar">
        <span class="totals">{totals(view)}</span>
        <Button disabled={!!status.progress} onClick={() => send({ type: "addStudies" })}>
          Add Studies
        </Button>
        <Button disabled={isEmpty} onClick={() => send({ type: "export" })}>
          Export
        </Button>
      </header>
      <ImportStatus status={status} />
      {isEmpty ? (
        <p class="empty">
          {!status.progress &&
            "No studies yet. Add an export from PubMed or a reference manager, papers, or copied abstracts."}
        </p>
      ) : (
        <Tabs tabs={tabs} selected={tab} onSelect={setTab} />
      )}
    </main>
  );
}

function totals({ studies, included }: View): string {
  const relations = included.reduce((sum, { findings }) => sum + findings.length, 0);
  const excluded = studies.length - included.length;
  const aside = excluded > 0 ? ` (${excluded} excluded)` : "";
  return `${count(studies.length, "study", "studies")}${aside}, ${count(relations, "relation")}`;
}

function Refusal({ cause }: { cause: string }): VNode {
  return (
    <div class="empty" role="alert">
      <p>{cause}</p>
      <p>The file has not been changed.</p>
      <Button primary onClick={() => send({ type: "openAsText" })}>
        Open as Text
      </Button>
    </div>
  );
}
