/** At a real board the keypad waits for each roll, so an ordinary turn takes one tap for each die. */

import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { Ask } from "../ask/Ask";
import { type Controller, useController } from "../controller";
import { currentTurn } from "../log/entries";
import { lastOutcome } from "../log/last-outcome";
import type { Snapshot } from "../snapshot";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { Keypad } from "./Keypad";

function diceOf({ style, view }: Snapshot, seat: number): number {
  const { lapped, jail } = view.players[seat] ?? {};
  if (!style.hasSpeedDie) return 1;
  return view.options.speed_die && lapped && !jail ? 3 : 2;
}

function nextSeat({ view: { players, turn } }: Snapshot): number {
  const inOrder = players.map((_, nth) => (turn + 1 + nth) % players.length);
  return inOrder.find((seat) => !players[seat]?.out) ?? turn;
}

/**
 * Gives the seat whose roll this device can take now, or null. At the end of a turn that is the next
 * player, if they share the device and have nothing to decide before they roll.
 */
export function rollerOf(controller: Controller): number | null {
  const { snapshot, session, deciding } = controller;
  const { pending, turn, time_called, choices } = snapshot.view;
  if (!session.table.value?.settings.banker || !deciding) return null;
  if (pending?.kind === "roll") return snapshot.player(turn).benched ? null : turn;
  if (pending?.kind !== "end" || time_called || choices.star) return null;
  const next = nextSeat(snapshot);
  const { jail, benched } = snapshot.player(next);
  return session.seats.value.includes(next) && !jail && !benched ? next : null;
}

function WaysOutOfJail({ seat }: { seat: number }) {
  const { snapshot } = useController();
  return (
    <>
      <ActionButton action="bail">
        {t("ask-bail", { amount: snapshot.money(snapshot.edition.amounts.bail) })}
      </ActionButton>
      {snapshot.player(seat).jail_cards?.length ? (
        <ActionButton action="card">{t("ask-card")}</ActionButton>
      ) : null}
    </>
  );
}

export function BankerTurn({ roller }: { roller: number }) {
  const controller = useController();
  const { snapshot, session } = controller;
  const thisRoll = `${snapshot.view.decision} ${roller}`;
  const [typed, setTyped] = useStateAcrossLayouts("roll", { roll: thisRoll, faces: [] as number[] });
  const faces = typed.roll === thisRoll ? typed.faces : [];
  const setFaces = (next: number[]) => setTyped({ roll: thisRoll, faces: next });
  const { turn } = snapshot.view;
  const { jail, at } = snapshot.player(roller);
  const endsTurn = roller !== turn;
  const roll = async (dice: number[]) => {
    setFaces([]);
    if (!endsTurn || (await controller.send("end", {}, turn)))
      await controller.send("roll", { dice }, roller);
  };
  const again = currentTurn(session.log.value).some(({ code }) => code === "rolled");
  const title = t(jail ? "banker-roll-in-jail" : again && !endsTurn ? "banker-roll-again" : "banker-dice");
  const line = endsTurn
    ? t("banker-next-line", { name: snapshot.name(turn) })
    : t("ask-roll-line", { square: snapshot.title(at) });
  return (
    <Ask title={title} line={lastOutcome(controller) ?? line} about={roller}>
      <Keypad count={diceOf(snapshot, roller)} faces={faces} onChange={setFaces} onDone={roll}>
        {endsTurn && <ActionButton action="end">{t("ask-end")}</ActionButton>}
        {jail ? <WaysOutOfJail seat={roller} /> : null}
      </Keypad>
    </Ask>
  );
}
