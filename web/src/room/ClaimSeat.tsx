import { t } from "../i18n";
import type { Session } from "../session";
import { CodeForm, Sheet } from "../ui";
import { RematchSeat } from "./RematchSeat";

const CODE_LENGTH = 8;

/** Asks for the code on the device that takes the seat. */
export function ClaimSeat({ session, onClose }: { session: Session; onClose: () => void }) {
  const claim = async (code: string) => {
    const result = await session.claim(code);
    if (result.ok) onClose();
    return result;
  };
  return (
    <Sheet title={t("room-claim")} onClose={onClose}>
      <RematchSeat table={session.table.value} />
      <p>{t("room-claim-how", { button: t("room-move") })}</p>
      <p>
        {session.table.value?.phase === "lobby" || session.table.value?.bank
          ? t("room-claim-lost-lobby", { button: t("room-give") })
          : t("room-claim-lost", { button: t("room-give"), list: t("room-people") })}
      </p>
      <CodeForm
        label={t("room-claim-label")}
        length={CODE_LENGTH}
        action={t("room-claim-go")}
        onCode={claim}
      />
    </Sheet>
  );
}
