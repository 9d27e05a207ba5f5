import { t } from "../../i18n";
import { Button } from "../../ui";
import { usePlay } from "../play";
import { sayWinners } from "../story/Story";
import { Answers, Ask } from "./Ask";

export function Over() {
  const play = usePlay();
  const { scene } = play;
  return (
    <Ask title={sayWinners(scene)} line={t(`story-ending-${scene.view.ending}`)}>
      {play.panel.value?.kind !== "story" && (
        <Answers>
          <Button kind="primary" main data-open="story" onClick={() => play.open({ kind: "story" })}>
            {t("story-title")}
          </Button>
        </Answers>
      )}
    </Ask>
  );
}
