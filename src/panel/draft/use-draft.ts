import { useEffect, useState } from "preact/hooks";
import type { DraftRequest } from "../../core/draft/draft";
import { send } from "../host";
import type { Drafted, ToPanel } from "../messages";
import type { View } from "../view";

/** The draft of a table, made anew whenever the table or the request changes. The last one stays meanwhile. */
export function useDraft(
  view: View,
  request: DraftRequest,
  isWanted: boolean,
): Drafted & { readonly isBusy: boolean } {
  const [drafted, setDrafted] = useState<Drafted & { isBusy: boolean }>({ isBusy: true });
  useEffect(() => {
    if (!isWanted) return;
    const receive = ({ data }: MessageEvent<ToPanel>): void => {
      if (data.type === "drafted") setDrafted({ ...data, isBusy: false });
    };
    window.addEventListener("message", receive);
    setDrafted((last) => ({ ...last, isBusy: true }));
    send({ type: "draft", request });
    return () => window.removeEventListener("message", receive);
  }, [view, request, isWanted]);
  return drafted;
}
