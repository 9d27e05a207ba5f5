import { useState } from "preact/hooks";
import { linkTo, navigate } from "../app/router";
import { TableCircle } from "../circles/screens";
import { downloadRecord } from "../fair/download-record";
import { FairDiceSheet } from "../fair/FairDiceSheet";
import { t } from "../i18n";
import { playerToken } from "../session/player";
import { attempt, Button, useBusy } from "../ui";
import type { TableProps } from "./props";

function Rematch({ session, table }: TableProps) {
  const [busy, run] = useBusy();
  if (table.round) {
    return (
      <a
        class="button button-primary button-main"
        data-do="cup"
        href={linkTo(`/cup/${table.round.tournament}`)}
      >
        {t("room-cup")}
      </a>
    );
  }
  if (session.seats.value.length === 0) {
    if (!table.rematch) return null;
    return (
      <a class="button button-primary button-main" data-do="rematch" href={linkTo(`/t/${table.rematch}`)}>
        {t("room-rematch-watch")}
      </a>
    );
  }
  const again = async () => {
    const next = await attempt(session.rematch());
    if (next.ok) navigate(`/t/${next.value}`);
  };
  return (
    <Button kind="primary" main icon="dice" data-do="rematch" aria-busy={busy} onClick={() => run(again)}>
      {t(table.rematch ? "room-rematch-join" : "room-rematch")}
    </Button>
  );
}

/** Shows the buttons under a finished game's story. */
export function EndButtons({ session, table }: TableProps) {
  const [checking, setChecking] = useState(false);
  return (
    <div class="room-ending">
      <Rematch session={session} table={table} />
      <a class="button button-secondary button-main" data-do="review" href={linkTo(`/t/${table.id}/review`)}>
        {t("review-open")}
      </a>
      {table.commitment === null ? (
        <Button icon="download" data-do="record" onClick={() => downloadRecord(table.id)}>
          {t("fair-download")}
        </Button>
      ) : (
        <Button icon="shield" data-do="check-dice" onClick={() => setChecking(true)}>
          {t("fair-check")}
        </Button>
      )}
      <a class="button button-secondary" href={linkTo("/")}>
        {t("app-home")}
      </a>
      {playerToken.value && <TableCircle session={session} table={table} />}
      {checking && <FairDiceSheet session={session} table={table} onClose={() => setChecking(false)} />}
    </div>
  );
}
