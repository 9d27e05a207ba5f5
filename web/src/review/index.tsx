import "./review.css";
import "./practice.css";
import { useEffect, useState } from "preact/hooks";
import { MessagePage } from "../app/Page";
import { linkTo } from "../app/router";
import { formatPercent, loadWords, t } from "../i18n";
import { Connecting } from "../room/Connecting";
import type { TableProps } from "../room/props";
import { useSession } from "../room/useSession";
import { waitForReview } from "../session";
import { Snapshot } from "../table/snapshot";
import { type Result, type Review, type Reviewing, transport } from "../transport";
import { sayError } from "../ui";
import { PracticePage } from "./Practice";
import { Report } from "./Report";

const WORDS = import.meta.glob<string>("./*/review/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

function Waiting({ state }: { state: Reviewing | null }) {
  const { progress = 0, ahead = 0 } = state ?? {};
  const text = ahead ? t("review-queued", { ahead }) : t("review-working", { done: formatPercent(progress) });
  return (
    <MessagePage title={t("review-title")} text={text}>
      <progress class="review-progress" value={progress} aria-label={t("review-title")} />
    </MessagePage>
  );
}

function Fetching({ session, table }: TableProps) {
  const [state, setState] = useState<Reviewing | null>(null);
  const [answer, setAnswer] = useState<Result<Review> | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    waitForReview(transport, table.id, setState, leaving.signal).then(setAnswer);
    return () => leaving.abort();
  }, [table.id]);
  const [edition, view] = [session.edition.value, session.view.value];
  if (!answer || !edition || !view) return <Waiting state={state} />;
  if (!answer.ok) return <MessagePage title={t("review-title")} text={sayError(answer)} />;
  const snapshot = new Snapshot(edition, view, table.seats, null);
  return <Report session={session} table={table} snapshot={snapshot} review={answer.value} />;
}

/** Shows a finished game's review to anyone who has its link. */
function ReviewPage({ id }: { id: string }) {
  const session = useSession(id);
  const table = session.table.value;
  if (!table || session.failure.value) return <Connecting session={session} />;
  if (table.phase === "over" && !table.can_extend) return <Fetching session={session} table={table} />;
  const code = table.bank ? "no_board" : table.can_extend ? "may_extend" : "not_over";
  return (
    <MessagePage title={t("review-title")} text={sayError({ code })}>
      <a class="button button-primary" href={linkTo(`/t/${id}`)}>
        {t("review-to-table")}
      </a>
    </MessagePage>
  );
}

export async function withWords() {
  await loadWords(WORDS);
  return { ReviewPage, PracticePage };
}
