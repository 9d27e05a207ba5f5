import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { t } from "../i18n";
import type { TableSheetProps } from "../room/props";
import { moveToServer } from "../session";
import { attempt, Button, Sheet, useBusy } from "../ui";
import { OnlyThisDevice } from "./OnlyThisDevice";
import { isConnected } from "./offline";

/** With this at the end of its address, a game opens with the list of its people, to give seats away. */
export const INVITING = "#invite";

/** Asks before a game leaves this device for the server. */
export function MoveToServer({ table, onClose }: TableSheetProps) {
  const [busy, run] = useBusy();
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);
  const move = async () => {
    const moved = await attempt(moveToServer(table, closing.signal));
    if (moved.ok && moved.value) navigate(`/t/${moved.value}${INVITING}`, { replace: true });
  };
  const footer = isConnected.value ? (
    <Button kind="primary" main data-do="move-game" aria-busy={busy} onClick={() => run(move)}>
      {t("device-move-yes")}
    </Button>
  ) : (
    <OnlyThisDevice text="device-needs-connection" />
  );
  return (
    <Sheet title={t("device-move")} onClose={onClose} footer={footer}>
      <p>{t("device-move-how")}</p>
      {!table.settings.banker && <p>{t("device-move-dice")}</p>}
    </Sheet>
  );
}
