import { t } from "../../i18n";
import { Act } from "../Act";
import { DeedRow } from "../panels/DeedRow";
import { Answers, Ask } from "./Ask";
import type { Asked } from "./props";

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
