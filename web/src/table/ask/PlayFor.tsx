import { t } from "../../i18n";
import { Button } from "../../ui";
import { useController } from "../controller";

/** In banker mode, lets the host play for whoever the game waits for, and tells the others that they can. */
export function PlayFor() {
  const controller = useController();
  const { snapshot, session } = controller;
  const table = session.table.value;
  const { waiting } = snapshot.view;
  if (!table?.settings.banker || waiting.some((seat) => controller.isLocal(seat))) return null;
  const offline = waiting.find((seat) => !table.seats[seat]?.online);
  const seat = offline ?? waiting[0];
  if (seat === undefined) return null;
  const name = snapshot.name(seat);
  if (!controller.mayPlayFor(seat)) {
    return offline === undefined ? null : <p class="ask-plan">{t("banker-host-can-play", { name })}</p>;
  }
  return (
    <div class="answers">
      <Button
        kind={offline === undefined ? "secondary" : "primary"}
        data-do="play-for"
        onClick={() => controller.handTo(seat)}
      >
        {t(offline === undefined ? "banker-play-for" : "banker-play-for-offline", { name })}
      </Button>
    </div>
  );
}
