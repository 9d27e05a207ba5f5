import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Result } from "../transport";
import { Button, Sheet, sayError, useBusy } from "../ui";
import type { TableSheetProps } from "./props";
import { SeatCode } from "./SeatCode";

/**
 * Lets the host make a code for a bot's seat or an absent player's, and closes once it has been used.
 * The code is made only on a tap, because a new one cancels any that the host has already passed on.
 */
export function GiveSeat({ session, table, who, onClose }: TableSheetProps & { who: number }) {
  const info = table.seats.find(({ id }) => id === who);
  const [takenAtFirst] = useState(info?.taken_over);
  const [code, setCode] = useState<Result<string> | null>(null);
  const [busy, run] = useBusy();
  const done = !info || info.taken_over !== takenAtFirst || table.phase === "over";
  useEffect(() => {
    if (done) onClose();
  });
  if (done) return null;

  const { name } = info;
  const title = t("room-give-title", { name });
  if (code?.ok && info.code_given) {
    return (
      <Sheet title={title} onClose={onClose}>
        <SeatCode table={table} code={code} />
        <small class="muted">{t("room-give-note", { name })}</small>
      </Sheet>
    );
  }
  const make = () => run(async () => setCode(await session.moveSeat(who)));
  const footer = info.can_give && (
    <Button kind="primary" main icon="key" data-do="make-code" aria-busy={busy} onClick={make}>
      {t(info.code_given || code?.ok ? "room-give-again" : "room-give-make")}
    </Button>
  );
  const problem = () => {
    if (!info.can_give) return t("room-give-back", { name });
    if (code) return code.ok ? t("room-give-expired") : sayError(code);
    return info.code_given && t("room-give-open");
  };
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      {info.can_give && <p>{t(info.bot ? "room-give-bot" : "room-give-person", { name })}</p>}
      <div role="status">{problem() && <p class="lobby-aside">{problem()}</p>}</div>
    </Sheet>
  );
}
