import { t } from "../../i18n";
import { Button } from "../../ui";
import { useController } from "../controller";

/** In banker mode, lets the host play for whoever the game waits for, and tells the others that they can. */
export function PlayFor() {
  const controller = useController();
  const { snapshot, session } = controller;
  const table = session.table.value;
  const { waiting } = snapshot.view;
  if (!table?.settings.banker) return null;
  const others = waiting.filter((seat) => !controller.isLocal(seat));
  const offline = others.find((seat) => !table.seats[seat]?.online);
  // An auction waits for this device too, whose own answer comes first unless someone cannot give theirs.
  const asked = others.length < waiting.length;
  const seat = asked ? offline : (offline ?? others[0]);
  if (seat === undefined) return null;
  const name = snapshot.name(seat);
  if (!controller.mayPlayFor(seat)) {
    return asked || offline === undefined ? null : (
      <p class="ask-plan">{t("banker-host-can-play", { name })}</p>
    );
  }
  return (
    <div class="answers">
      <Button
        kind={asked || offline === undefined ? "secondary" : "primary"}
        data-do="play-for"
        onClick={() => controller.handTo(seat)}
      >
        {t(offline === undefined ? "banker-play-for" : "banker-play-for-offline", { name })}
      </Button>
    </div>
  );
}
