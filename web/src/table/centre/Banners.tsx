import { t } from "../../i18n";
import { Icon, SeatMark } from "../../ui";
import { useController } from "../controller";
import { keyOf } from "../keyOf";
import { Cup } from "../Symbols";
import "./banners.css";

/** Announces a payment of rent across the board's centre. */
export function RentBanner() {
  const { snapshot, animator } = useController();
  const paid = animator.rentPaid.value;
  return (
    paid && (
      <p key={keyOf(paid)} class="rent-banner" aria-hidden="true">
        <SeatMark mark={snapshot.mark(paid.seat ?? 0)} />
        <b>{snapshot.money(paid.amount ?? 0)}</b>
        <Icon name="forward" />
        <SeatMark mark={snapshot.mark(paid.to ?? 0)} />
      </p>
    )
  );
}

export function CupBanner() {
  const { snapshot, animator } = useController();
  const won = animator.cupWon.value;
  return (
    won && (
      <div key={keyOf(won)} class="cup-banner" aria-hidden="true">
        <Cup />
        <strong>{t("board-lifts", { name: snapshot.name(won.seat) })}</strong>
      </div>
    )
  );
}
