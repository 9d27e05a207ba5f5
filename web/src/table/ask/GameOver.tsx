import { t } from "../../i18n";
import { Button } from "../../ui";
import { useController } from "../controller";
import { sayWinners } from "../story/Story";
import { Answers, Ask } from "./Ask";

export function GameOver() {
  const controller = useController();
  const { snapshot } = controller;
  return (
    <Ask title={sayWinners(snapshot)} line={t(`story-ending-${snapshot.view.ending}`)}>
      {controller.panel.value?.kind !== "story" && (
        <Answers>
          <Button kind="primary" main data-open="story" onClick={() => controller.open({ kind: "story" })}>
            {t("story-title")}
          </Button>
        </Answers>
      )}
    </Ask>
  );
}
