import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { navigate } from "../../app/router";
import { tableOfBots } from "../../home/choices";
import { t } from "../../i18n";
import { createTable } from "../../session";
import { transport } from "../../transport";
import { attempt, Button, notify, useBusy } from "../../ui";
import { type Controller, useController } from "../controller";
import { useWholeLog } from "../log/useWholeLog";
import { skipAhead } from "../pace/PaceButtons";
import { placeOf } from "../pace/place";
import { Answers, Ask } from "./Ask";

/** This is the id of the table that the player has chosen to go on watching. */
const watching = signal<string | null>(null);

function isOut({ session, snapshot }: Controller): boolean {
  const seats = session.seats.value;
  return (
    seats.length > 0 && session.playingFor.value === null && seats.every((seat) => snapshot.player(seat).out)
  );
}

export const showsPlace = (controller: Controller) =>
  isOut(controller) && watching.value !== controller.session.id;

/** A shared device turns to its next player at once, so it tells whoever went out their place in passing. */
export function usePlaceToast(controller: Controller): void {
  const { session } = controller;
  useEffect(
    () =>
      session.onEntries((entries) => {
        const { snapshot } = controller;
        if (!snapshot.view.pending || isOut(controller)) return;
        for (const { code, seat } of entries.flatMap(({ events }) => events)) {
          if (code !== "went_out" || typeof seat !== "number" || !session.seats.peek().includes(seat))
            continue;
          const place = placeOf(seat, snapshot.view, session.knownLog.peek());
          const count = snapshot.view.players.length;
          if (place) notify(t("out-place", { ...snapshot.subject(seat), place, count }));
        }
      }),
    [controller],
  );
}

/** Leads from watching back to the player's place, and to what they can do instead. */
export function StopWatching() {
  const controller = useController();
  const stop = () => {
    controller.tapGuard.screenChanged();
    watching.value = null;
  };
  return isOut(controller) ? (
    <Button kind="quiet" icon="flag" data-do="stop-watching" onClick={stop}>
      {t("out-stop-watching")}
    </Button>
  ) : null;
}

/** Tells a player who is out their place, while the game goes on without them. */
export function WentOut() {
  const controller = useController();
  const { session, snapshot, animator } = controller;
  const { players, turns } = snapshot.view;
  const [busy, run] = useBusy();
  useWholeLog(session);
  // On a shared device this is whoever went out last.
  const [best] = session.seats.value
    .flatMap((seat) => {
      const place = placeOf(seat, snapshot.view, session.knownLog.value);
      return place ? { seat, place } : [];
    })
    .sort((a, b) => a.place - b.place);
  const title = best
    ? t("out-place", { ...snapshot.subject(best.seat), place: best.place, count: players.length })
    : t("out-title");
  const onlyBots = players.every(({ out }, seat) => out || snapshot.seats[seat]?.bot);
  const finishing = onlyBots && animator.skipping.value;

  const playAgain = async () => {
    const next = await attempt(onlyBots ? session.rematch() : createTable(transport, tableOfBots()));
    if (!next.ok) return;
    // Bots with a pace stop when nobody watches, which would leave this game unfinished for good.
    if (onlyBots) await session.aboutTable("skip");
    navigate(`/t/${next.value}`);
  };
  const watch = () => {
    controller.tapGuard.screenChanged();
    watching.value = session.id;
  };
  const line = finishing ? t("out-finishing", { turns }) : t(onlyBots ? "out-bots-left" : "out-people-left");
  return (
    <Ask title={title} line={line}>
      <Answers>
        {onlyBots && (
          <Button
            kind="primary"
            main
            data-do="result"
            aria-busy={finishing}
            onClick={() => skipAhead(controller)}
          >
            {t("out-result")}
          </Button>
        )}
        <Button main data-do="play-again" aria-busy={busy} onClick={() => run(playAgain)}>
          {t(onlyBots ? "out-again" : "out-bots")}
        </Button>
        <Button kind={onlyBots ? "secondary" : "primary"} main data-do="watch" onClick={watch}>
          {t("out-watch")}
        </Button>
      </Answers>
    </Ask>
  );
}
