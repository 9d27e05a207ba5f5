import type { ComponentChildren } from "preact";
import { BotFace } from "../characters/BotFace";
import { t } from "../i18n";
import type { SeatProps } from "../room/props";
import { SeatMark } from "../ui";

/** Shows a seat's mark, name and roles, and whether it has changed hands or is about to. */
export function SeatLabel({
  session,
  table,
  seat,
  info,
  children,
}: SeatProps & { children?: ComponentChildren }) {
  const mine = session.seats.value;
  const role = [mine.includes(seat) && (mine.length > 1 ? "here" : "you"), table.host === seat && "host"]
    .filter(Boolean)
    .join("-");
  return (
    <>
      <SeatMark mark={info.mark} size={24} />
      <span class="lobby-who">
        <bdi>{info.name}</bdi>
        {role && <span class="chip">{t(`lobby-role-${role}`)}</span>}
        {info.bot && (
          <span class="chip">
            <BotFace seats={table.seats} seat={seat} size={20} />
            {t("lobby-bot")}
          </span>
        )}
        {info.code_given && (
          <span class="chip" data-chip="code-given">
            {t("room-has-code")}
          </span>
        )}
        {info.taken_over > 0 && (
          <span class="chip" data-chip="taken-over">
            {t("room-was-taken-over")}
          </span>
        )}
        {children}
      </span>
    </>
  );
}
