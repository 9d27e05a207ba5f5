/** What to do with something just received: mortgaged deeds, or a building won at auction. */

import { t } from "../../i18n";
import { Act } from "../Act";
import { DeedRow } from "../panels/DeedRow";
import { squareOf } from "../plans";
import { usePlay } from "../play";
import { Answers, Ask } from "./Ask";
import type { Asked } from "./Decision";

export function Lift({ pending: { squares = [] } }: Asked) {
  return (
    <Ask title={t("ask-lift")} line={t("ask-lift-line")}>
      <ul class="deed-rows ask-list">
        {squares.map((index) => (
          <DeedRow key={index} index={index} verb="unmortgage" />
        ))}
      </ul>
      <Answers>
        <Act action="keep" kind="primary" main>
          {t("ask-keep")}
        </Act>
      </Answers>
    </Ask>
  );
}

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
