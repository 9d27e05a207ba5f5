import { t } from "../../i18n";
import { Button } from "../../ui";
import { Answers } from "../ask/Ask";
import { useController } from "../controller";

/** After a quick win by cups, asks the host whether to play on for one more (rule C3). */
export function ExtendGame() {
  const controller = useController();
  const { session } = controller;
  const cups = (controller.snapshot.view.cups_to_win ?? 0) + 1;
  if (!session.isHost.value) return <p>{t("story-host-decides", { cups })}</p>;
  const choose = (choice: "extend" | "finish") => () => {
    controller.tapGuard.screenChanged();
    void controller.attempt(session.aboutTable(choice));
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
