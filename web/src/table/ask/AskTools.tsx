import { t } from "../../i18n";
import { Button, IconButton } from "../../ui";
import { DecisionClock, GameClock } from "../Clocks";
import { useController } from "../controller";
import { noHeader } from "../layout";
import { UndoRedo } from "./UndoRedo";

export function HintButton() {
  const controller = useController();
  const { session, me } = controller;
  if (me === null || !session.table.value?.settings.hints) return null;
  const ask = async () => {
    const answer = await controller.attempt(session.hint(me));
    if (answer.ok) controller.hint.value = answer.value;
  };
  return <IconButton icon="bulb" label={t("hint-ask")} data-do="hint" onClick={ask} />;
}

/** Lets the host speed the bots up, while the game waits for one of them. */
function HurryButton() {
  const controller = useController();
  const { snapshot, session } = controller;
  const bots = snapshot.view.waiting.some((seat) => snapshot.seats[seat]?.bot);
  if (!bots || !session.isHost.value) return null;
  const hurried = session.table.value?.settings.pace === "fast";
  const hurry = () => controller.attempt(session.configure({ pace: hurried ? "normal" : "fast" }));
  return (
    <Button
      kind="quiet"
      data-do="hurry"
      icon={hurried ? "check" : "bolt"}
      aria-pressed={hurried}
      onClick={hurry}
    >
      {t("ask-hurry")}
    </Button>
  );
}

/** Shows the clocks and the small buttons beside a decision. */
export function AskTools() {
  const { snapshot, deciding } = useController();
  const gameClock = noHeader.value && <GameClock />;
  return (
    <div class="ask-tools">
      {!deciding && gameClock}
      {snapshot.view.pending && <DecisionClock otherwise={deciding && gameClock} />}
      {deciding ? <HintButton /> : <HurryButton />}
      <UndoRedo />
    </div>
  );
}
