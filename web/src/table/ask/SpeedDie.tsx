/** The Speed Die's bus and a triple each let the player choose where to go. */

import { formatPercent, t } from "../../i18n";
import type { GameEvent } from "../../transport";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { usePlans } from "../plans";
import type { Snapshot } from "../snapshot";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

function sayDeed(snapshot: Snapshot, seat: number, index: number): string {
  const owner = snapshot.owner(index);
  if (owner === null) return t("ask-for-sale", { amount: snapshot.money(snapshot.square(index).price ?? 0) });
  if (owner === seat) return t("ask-own");
  return snapshot.isMortgaged(index)
    ? t("deed-mortgaged")
    : t("holdings-rent", { amount: snapshot.rent(index) });
}

/** Says what a move to a square would cost and bring, given the payments that are certain to follow. */
function sayLanding(snapshot: Snapshot, seat: number, index: number, payments: GameEvent[] = []): string {
  const { amount: printed = 0, percent } = snapshot.square(index);
  const deed = snapshot.deed(index);
  const parts = deed ? [sayDeed(snapshot, seat, index)] : [];
  if (percent)
    parts.push(t("ask-pay-either", { amount: snapshot.money(printed), share: formatPercent(percent / 100) }));
  for (const { to, why, amount = 0 } of payments) {
    const gain = why === "salary" || why === "pot" ? why : "other";
    if (to === seat) parts.push(t(`ask-gain-${gain}`, { amount: snapshot.signed(amount) }));
    else if (!deed && !percent) parts.push(t("ask-pay", { amount: snapshot.money(amount) }));
  }
  return parts.join(t("table-comma"));
}

export function Bus({ pending: { moves = [] }, seat }: AskProps) {
  const { snapshot } = useController();
  const landings = usePlans()?.landings;
  return (
    <Ask title={t("ask-bus")} line={t("ask-bus-line")}>
      <div class="options">
        {moves.map((steps) => {
          const index = (snapshot.player(seat).at + steps) % snapshot.edition.squares.length;
          return (
            <ActionButton
              key={steps}
              action={`move ${steps}`}
              class="bus-stop"
              style={snapshot.deed(index) && snapshot.colours(index)}
            >
              <small>{t("ask-steps", { steps })}</small>
              {snapshot.shortTitle(index)}
              <small class="landing">{sayLanding(snapshot, seat, index, landings?.[`move ${steps}`])}</small>
            </ActionButton>
          );
        })}
      </div>
    </Ask>
  );
}

export function Triple({ seat }: AskProps) {
  const { snapshot, tappedSquare } = useController();
  const landings = usePlans()?.landings;
  const landing = (index: number) => sayLanding(snapshot, seat, index, landings?.[`goto ${index}`]);
  const { at } = snapshot.player(seat);
  const size = snapshot.edition.squares.length;
  const ahead = Array.from({ length: size - 1 }, (_, steps) => (at + steps + 1) % size);
  const chosen =
    tappedSquare.value !== null && tappedSquare.value !== at ? tappedSquare.value : (ahead[0] as number);
  return (
    <Ask title={t("ask-triple")} line={t("ask-triple-line")}>
      <select
        class="field"
        aria-label={t("ask-destination")}
        value={chosen}
        onChange={(event) => {
          tappedSquare.value = Number(event.currentTarget.value);
        }}
      >
        {ahead.map((index) => (
          <option key={index} value={index}>
            {[snapshot.title(index), landing(index)].filter(Boolean).join(t("table-comma"))}
          </option>
        ))}
      </select>
      <Answers>
        <ActionButton action={`goto ${chosen}`} kind="primary" main>
          {t("ask-goto", { square: snapshot.title(chosen) })}
        </ActionButton>
      </Answers>
    </Ask>
  );
}
