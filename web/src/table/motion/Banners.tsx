import { BotFace } from "../../characters/BotFace";
import { t } from "../../i18n";
import { SeatMark } from "../../ui";
import { useController } from "../controller";
import { keyOf } from "../keyOf";
import "./banners.css";

/** Announces a purchase that has completed a set. */
export function SetBanner() {
  const { snapshot, animator } = useController();
  const bought = animator.setCompleted.value;
  if (!bought) return null;
  const { seat, square = 0 } = bought;
  const set = snapshot.setName(snapshot.square(square).group ?? "");
  return (
    <p key={keyOf(bought)} class="set-banner" style={snapshot.colours(square)} aria-hidden="true">
      <SeatMark mark={snapshot.mark(seat ?? 0)} />
      <b>{t("pace-set-completed", { ...snapshot.subject(seat), set })}</b>
    </p>
  );
}

/** Shows what a bot has just said. Taps pass through it. */
export function Remark() {
  const { snapshot, animator } = useController();
  const remark = animator.remark.value;
  return (
    <div class="bot-remark" aria-live="polite">
      {remark && (
        <p key={keyOf(remark)}>
          <BotFace seats={snapshot.seats} seat={remark.seat} />
          <span>
            <bdi>{snapshot.name(remark.seat)}</bdi> {t(`says-${remark.character}-${remark.moment}`)}
          </span>
        </p>
      )}
    </div>
  );
}
