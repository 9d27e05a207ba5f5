/** The Speed Die's bus and a triple each let the player choose where to go. */

import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

/** Says what landing on a square would cost `seat`, or gives "" if no money is involved. */
function sayCostOf(snapshot: Snapshot, seat: number, index: number): string {
  const { kind, price, amount } = snapshot.square(index);
  const owner = snapshot.owner(index);
  if (kind === "bonus") return snapshot.signed(amount ?? 0);
  if (price === undefined) return amount ? t("ask-bail", { amount: snapshot.money(amount) }) : "";
  if (owner === null) return t("ask-for-sale", { amount: snapshot.money(price) });
  if (owner === seat) return t("ask-own");
  return snapshot.isMortgaged(index)
    ? t("deed-mortgaged")
    : t("holdings-rent", { amount: snapshot.rent(index) });
}

export function Bus({ pending: { moves = [] }, seat }: AskProps) {
  const { snapshot } = useController();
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
              <small>{sayCostOf(snapshot, seat, index)}</small>
            </ActionButton>
          );
        })}
      </div>
    </Ask>
  );
}

export function Triple({ seat }: AskProps) {
  const { snapshot, tappedSquare } = useController();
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
            {[snapshot.title(index), sayCostOf(snapshot, seat, index)].filter(Boolean).join(t("table-comma"))}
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
