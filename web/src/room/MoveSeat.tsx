import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { JoinCodes } from "../lobby/Invite";
import type { Session } from "../session";
import type { Result } from "../transport";
import { Code, CodeForm, Sheet, sayError } from "../ui";
import type { TableSheetProps } from "./props";

const CODE_LENGTH = 8;

/** Shows the code on the device that gives a seat up, and closes once the seat has gone. */
export function MoveSeat({ session, table, seat, onClose }: TableSheetProps & { seat: number }) {
  const [code, setCode] = useState<Result<string> | null>(null);
  const gone = !session.seats.value.includes(seat);
  useEffect(() => {
    session.moveSeat(seat).then(setCode);
  }, [session, seat]);
  useEffect(() => {
    if (gone) onClose();
  }, [gone, onClose]);
  return (
    <Sheet title={t("room-move")} onClose={onClose}>
      <ol class="room-steps">
        <li>
          {t("room-move-open")}
          <JoinCodes table={table} bare />
        </li>
        <li>
          {t("room-move-type", { button: t("room-claim") })}
          <p class="room-move-code" role="status">
            {code?.ok ? (
              <Code code={code.value} />
            ) : (
              <small>{code ? sayError(code) : t("app-loading")}</small>
            )}
          </p>
        </li>
      </ol>
      <small class="muted">{t("room-move-note", { name: table.seats[seat]?.name ?? "" })}</small>
    </Sheet>
  );
}

/** Asks for the code on the device that takes the seat. */
export function ClaimSeat({ session, onClose }: { session: Session; onClose: () => void }) {
  const claim = async (code: string) => {
    const result = await session.claim(code);
    if (result.ok) onClose();
    return result;
  };
  return (
    <Sheet title={t("room-claim")} onClose={onClose}>
      <p>{t("room-claim-how", { button: t("room-move") })}</p>
      <CodeForm
        label={t("room-claim-label")}
        length={CODE_LENGTH}
        action={t("room-claim-go")}
        onCode={claim}
      />
    </Sheet>
  );
}
