import { t } from "../../i18n";
import { Button } from "../../ui";
import { type Controller, useController } from "../controller";
import { autoMove } from "./useAutoMove";
import "./pace.css";

/** Runs down along the button of an action that the page is about to play. */
export function Countdown({ action }: { action: string }) {
  const due = autoMove.value;
  if (due?.action !== action) return null;
  return (
    <span
      class="countdown"
      role="img"
      aria-label={t("pace-countdown")}
      style={{ animationDuration: `${due.ms}ms` }}
    />
  );
}

/** Stops the page from making its move, for this decision. */
export function WaitButton() {
  const { tapGuard } = useController();
  const wait = () => {
    tapGuard.screenChanged();
    autoMove.value?.wait();
  };
  return (
    <Button kind="quiet" icon="pause" data-do="wait" onClick={wait}>
      {t("pace-wait")}
    </Button>
  );
}

export async function skipAhead(controller: Controller): Promise<void> {
  const { animator, session } = controller;
  controller.tapGuard.screenChanged();
  animator.skipAhead();
  const answer = await session.aboutTable("skip");
  if (answer.ok || answer.code === "game_over") return;
  animator.skipping.value = false;
  controller.explain(answer.code);
}

/** Skips the bots' moves, up to the next thing that a person is asked. */
export function SkipButton() {
  const controller = useController();
  const { snapshot, session, animator } = controller;
  const { waiting, offers } = snapshot.view;
  const playing = session.seats.value.some((seat) => session.isStillIn(seat));
  const botsOnly = waiting.every((seat) => snapshot.seats[seat]?.bot || snapshot.seats[seat]?.stand_in);
  // Skipping lets an offer lapse, so a player who keeps tapping must first answer it or close its note.
  const unread = offers.some(
    ({ id, to }) => controller.isLocal(to) && !controller.dismissedOffers.value.includes(id),
  );
  if (!playing || !waiting.length || !botsOnly || unread || session.table.value?.paused) return null;
  return (
    <Button
      kind="quiet"
      icon="skip"
      data-do="skip"
      aria-busy={animator.skipping.value}
      onClick={() => skipAhead(controller)}
    >
      {t("pace-skip")}
    </Button>
  );
}
