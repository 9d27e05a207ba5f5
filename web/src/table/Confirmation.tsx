import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui";
import { PlayContext, usePlay } from "./play";

/** For the room's menu: asks whether to resign. Null where this device has no seat in play. */
export function useResign(): (() => void) | null {
  const play = useContext(PlayContext);
  return play?.active ? () => play.confirm("resign") : null;
}

/** Leaving the game cannot be undone, so it asks first. */
export function Confirmation() {
  const play = usePlay();
  const asked = play.confirming.value;
  if (!asked) return null;
  const { action, seat } = asked;
  const close = () => {
    play.confirming.value = null;
  };
  const confirm = () => {
    close();
    play.close();
    void play.send(action, {}, seat);
  };
  return (
    <Confirm
      title={t(`ask-${action}-sure`, { name: play.scene.name(seat) })}
      action={t(`ask-${action}`)}
      onConfirm={confirm}
      onClose={close}
    >
      <p>{t(`ask-${action}-means`)}</p>
    </Confirm>
  );
}
