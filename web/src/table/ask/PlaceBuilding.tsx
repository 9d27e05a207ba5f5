import { t } from "../../i18n";
import { DeedRow } from "../panels/DeedRow";
import { squareOf } from "../plans";
import { usePlay } from "../play";
import { Ask } from "./Ask";
import type { Asked } from "./props";

export function Place({ pending }: Asked) {
  const sites = usePlay().scene.view.legal.filter((action) => action.startsWith("place"));
  return (
    <Ask title={t(pending.hotel ? "ask-place-hotel" : "ask-place-house")} line={t("ask-place-line")}>
      <ul class="deed-rows ask-list">
        {sites.map(squareOf).map((index) => (
          <DeedRow key={index} index={index} verb="place" />
        ))}
      </ul>
    </Ask>
  );
}
