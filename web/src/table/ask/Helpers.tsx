import { t } from "../../i18n";
import { Button, IconButton } from "../../ui";
import { DecisionClock, GameClock } from "../Clocks";
import { headless } from "../layout";
import { usePlay } from "../play";

export function HintButton() {
  const play = usePlay();
  const { session, me } = play;
  if (me === null || !session.table.value?.settings.hints) return null;
  const ask = async () => {
    const answer = await play.attempt(session.hint(me));
    if (answer.ok) play.hint.value = answer.value;
  };
  return <IconButton icon="bulb" label={t("hint-ask")} data-do="hint" onClick={ask} />;
}

function UndoButton() {
  const play = usePlay();
  const table = play.session.table.value;
  if (play.me === null || !table?.settings.banker) return null;
  const undo = () => {
    play.taps.spend();
    void play.attempt(play.session.undo());
  };
  return (
    <IconButton
      icon="undo"
      label={t("banker-undo")}
      data-do="undo"
      disabled={!table.can_undo}
      onClick={undo}
    />
  );
}

/** The host's way to hurry the bots, while one of them is waited for. */
function HurryButton() {
  const play = usePlay();
  const { scene, session } = play;
  const bots = scene.view.waiting.some((seat) => scene.seats[seat]?.bot);
  if (!bots || !session.isHost.value) return null;
  const hurried = session.table.value?.settings.pace === "fast";
  const hurry = () => play.attempt(session.configure({ pace: hurried ? "normal" : "fast" }));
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

/** The clocks and the small buttons beside a decision. */
export function Helpers() {
  const { scene, deciding } = usePlay();
  const gameClock = headless.value && <GameClock />;
  return (
    <div class="ask-helpers">
      {!deciding && gameClock}
      {scene.view.pending && <DecisionClock otherwise={deciding && gameClock} />}
      <UndoButton />
      {deciding ? <HintButton /> : <HurryButton />}
    </div>
  );
}
