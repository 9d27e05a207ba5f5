import { useState } from "preact/hooks";
import { t } from "../i18n";
import { isOnDevice } from "../transport";
import { attempt, Button, Confirm } from "../ui";
import type { SeatProps } from "./props";

/** It asks first, because the button takes the place of "Seat code" the moment that its player returns. */
function MakeHost({ session, info }: SeatProps) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    void attempt(session.makeHost(info.id));
  };
  return (
    <>
      <Button kind="quiet" data-do="make-host" onClick={() => setAsking(true)}>
        {t("room-make-host")}
      </Button>
      {asking && (
        <Confirm
          title={t("room-make-host-ask", { name: info.name })}
          action={t("room-make-host")}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>{t("room-make-host-note", { name: info.name })}</p>
        </Confirm>
      )}
    </>
  );
}

/** Offers the host what they can do about someone else's seat: hand it out, or make its player the host. */
export function HostAction({ onGive, ...props }: SeatProps & { onGive: (who: number) => void }) {
  const { session, table, seat, info } = props;
  if (!session.isHost.value || session.seats.value.includes(seat) || table.phase === "over") return null;
  if (isOnDevice(table.id)) return null;
  if (info.can_give) {
    return (
      <Button kind="quiet" data-do="give-seat" onClick={() => onGive(info.id)}>
        {t("room-give")}
      </Button>
    );
  }
  return info.bot || !info.online ? null : <MakeHost {...props} />;
}
