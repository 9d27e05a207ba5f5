import { t } from "../../i18n";
import { IconButton } from "../../ui";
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

/** The clocks and the small buttons beside a decision. */
export function Helpers() {
  const { scene, deciding } = usePlay();
  const gameClock = headless.value && <GameClock />;
  return (
    <div class="ask-helpers">
      {!deciding && gameClock}
      {scene.view.pending && <DecisionClock otherwise={deciding && gameClock} />}
      <UndoButton />
      {deciding && <HintButton />}
    </div>
  );
}
