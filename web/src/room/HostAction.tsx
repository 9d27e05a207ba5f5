import { t } from "../i18n";
import { attempt, Button, useBusy } from "../ui";
import type { SeatProps } from "./props";

interface Props extends SeatProps {
  blocked?: boolean;
  onGive: (who: number) => void;
}

/** Offers the host what they can do about someone else's seat: hand it out, or make its player the host. */
export function HostAction({ session, table, seat, info, blocked, onGive }: Props) {
  const [busy, run] = useBusy();
  if (!session.isHost.value || session.seats.value.includes(seat) || table.phase === "over") return null;
  if (info.can_give) {
    return (
      <Button kind="quiet" data-do="give-seat" onClick={() => onGive(info.id)}>
        {t("room-give")}
      </Button>
    );
  }
  if (info.bot || !info.online) return null;
  const makeHost = () => !blocked && run(() => attempt(session.makeHost(info.id)));
  return (
    <Button kind="quiet" data-do="make-host" blocked={blocked} aria-busy={busy} onClick={makeHost}>
      {t("room-make-host")}
    </Button>
  );
}
