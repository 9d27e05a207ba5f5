import { t } from "../../i18n";
import { useController } from "../controller";
import { DeedRow } from "../panels/DeedRow";
import { squareOf } from "../plans";
import { Ask } from "./Ask";
import type { AskProps } from "./props";

export function PlaceBuilding({ pending }: AskProps) {
  const sites = useController().snapshot.view.legal.filter((action) => action.startsWith("place"));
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
