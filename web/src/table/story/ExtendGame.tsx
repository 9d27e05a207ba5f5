import { t } from "../../i18n";
import { Button } from "../../ui";
import { Answers } from "../ask/Ask";
import { usePlay } from "../play";

/** C3: after a quick win by cups, the host may play on for one more. */
export function Extension() {
  const play = usePlay();
  const { session } = play;
  const cups = (play.scene.view.cups_to_win ?? 0) + 1;
  if (!session.isHost.value) return <p>{t("story-host-decides", { cups })}</p>;
  const choose = (choice: "extend" | "finish") => () => {
    play.taps.spend();
    void play.attempt(session.aboutTable(choice));
  };
  return (
    <>
      <h3>{t("story-extend-title", { cups })}</h3>
      <Answers>
        <Button kind="primary" main data-do="extend" onClick={choose("extend")}>
          {t("story-extend")}
        </Button>
        <Button main data-do="finish" onClick={choose("finish")}>
          {t("story-finish")}
        </Button>
      </Answers>
    </>
  );
}
