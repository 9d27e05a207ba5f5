import { formatList, t } from "../../i18n";
import type { PlanStep } from "../../transport";
import { Button } from "../../ui";
import { Act } from "../Act";
import { sayReason } from "../log/lines";
import { actionsOf, squareOf, total, usePlans } from "../plans";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { Answers, Ask } from "./Ask";
import type { Asked } from "./props";

const MOST_NAMED = 3;

/** "Sell 3 buildings and mortgage Vanak and Zafar". */
function sayPlan(scene: Scene, steps: PlanStep[]): string {
  const parts = ["sell", "mortgage"].flatMap((verb) => {
    const squares = actionsOf(steps).flatMap((action) => (action.startsWith(verb) ? [squareOf(action)] : []));
    const count = squares.length;
    if (count === 0) return [];
    if (verb === "sell" && scene.style.hasBuildings) return [t("ask-plan-buildings", { count })];
    const names = formatList(squares.map((square) => scene.shortTitle(square)));
    return [t(`ask-plan-${verb}`, { deeds: count > MOST_NAMED ? t("trade-deeds", { count }) : names })];
  });
  return t("ask-plan", { steps: formatList(parts), amount: scene.money(total(steps)) });
}

function Raise() {
  const play = usePlay();
  const steps = usePlans()?.cash;
  const settle = () => steps && play.act(...actionsOf(steps), "pay");
  return (
    <>
      <p class="ask-plan">{steps ? sayPlan(play.scene, steps) : t("ask-plan-coming")}</p>
      <Answers>
        <Button kind="primary" main data-do="settle" disabled={!steps} onClick={settle}>
          {t("ask-settle")}
        </Button>
        <Button main data-open="plan" onClick={() => play.open({ kind: "plan" })}>
          {t("ask-edit-plan")}
        </Button>
      </Answers>
    </>
  );
}

export function Debt({ pending, seat }: Asked) {
  const play = usePlay();
  const { scene, session, cash } = play;
  const { amount = 0, creditor } = pending;
  // The event knows how the amount was reached; the view only what it is for.
  const events = session.log.value.flatMap((entry) => entry.events);
  const owed = events.findLast(({ code, why }) => code === "owes" && why === pending.why);
  const reason = sayReason(scene, owed ?? { code: "owes", ...pending });
  const title = t("ask-debt", { amount: scene.money(amount), creditor: scene.name(creditor) });
  if (cash >= amount) {
    return (
      <Ask title={title} line={t("ask-debt-covered", { reason })}>
        <Answers>
          <Act action="pay" kind="primary" main>
            {t("ask-pay", { amount: scene.money(amount) })}
          </Act>
        </Answers>
      </Ask>
    );
  }
  const line = t("ask-debt-short", { reason, amount: scene.money(amount - cash) });
  if (!play.allows("bankrupt")) {
    return (
      <Ask title={title} line={line}>
        <Raise />
      </Ask>
    );
  }
  return (
    <Ask title={title} line={line}>
      <p class="ask-plan">{t("ask-ruined", { amount: scene.money(cash + scene.player(seat).raisable) })}</p>
      <Answers>
        <Act action="bankrupt" kind="danger" main onPress={() => play.confirm("bankrupt")}>
          {t("ask-bankrupt")}
        </Act>
        <Button main icon="swap" onClick={() => play.open({ kind: "trade" })}>
          {t("table-tab-trade")}
        </Button>
      </Answers>
    </Ask>
  );
}
