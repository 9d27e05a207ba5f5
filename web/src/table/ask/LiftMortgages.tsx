import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { DeedRow } from "../panels/DeedRow";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

export function LiftMortgages({ pending: { squares = [] } }: AskProps) {
  return (
    <Ask title={t("ask-lift")} line={t("ask-lift-line")}>
      <ul class="deed-rows ask-list">
        {squares.map((index) => (
          <DeedRow key={index} index={index} verb="unmortgage" />
        ))}
      </ul>
      <Answers>
        <ActionButton action="keep" kind="primary" main>
          {t("ask-keep")}
        </ActionButton>
      </Answers>
    </Ask>
  );
}
