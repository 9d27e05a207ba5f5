import { formatList, t } from "../../i18n";
import type { PlanStep } from "../../transport";
import { Button } from "../../ui";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { sayReason } from "../log/lines";
import { SettleButton } from "../panels/DebtPlan";
import { useDebtSteps } from "../panels/debt-steps";
import { actionsOf, squareOf, total } from "../plans";
import type { Snapshot } from "../snapshot";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

const MOST_NAMED = 3;

/** Words a plan, as in "Sell 3 buildings and mortgage Vanak and Zafar". */
function sayPlan(snapshot: Snapshot, steps: PlanStep[]): string {
  const parts = ["sell", "mortgage"].flatMap((verb) => {
    const squares = actionsOf(steps).flatMap((action) => (action.startsWith(verb) ? [squareOf(action)] : []));
    const count = squares.length;
    if (count === 0) return [];
    if (verb === "sell" && snapshot.style.hasBuildings) return [t("ask-plan-buildings", { count })];
    const names = formatList(squares.map((square) => snapshot.shortTitle(square)));
    return [t(`ask-plan-${verb}`, { deeds: count > MOST_NAMED ? t("trade-deeds", { count }) : names })];
  });
  return t("ask-plan", { steps: formatList(parts), amount: snapshot.money(total(steps)) });
}

function Raise() {
  const controller = useController();
  const plan = useDebtSteps();
  const words = !plan?.chosen
    ? t("ask-plan-coming")
    : plan.chosen.length
      ? sayPlan(controller.snapshot, plan.chosen)
      : t("ask-plan-empty");
  return (
    <>
      <p class="ask-plan">{words}</p>
      {/* The editor, which some layouts show beside this, has the button while it is open. */}
      {controller.panel.value?.kind !== "plan" && (
        <Answers>
          <SettleButton plan={plan} />
          <Button main data-open="plan" onClick={() => controller.open({ kind: "plan" })}>
            {t("ask-edit-plan")}
          </Button>
        </Answers>
      )}
    </>
  );
}

export function Debt({ pending, seat }: AskProps) {
  const controller = useController();
  const { snapshot, session, cash } = controller;
  const { amount = 0, creditor } = pending;
  // The event says how the amount was reached, while the view says only what it is for.
  const events = session.log.value.flatMap((entry) => entry.events);
  const owed = events.findLast(({ code, why }) => code === "owes" && why === pending.why);
  const reason = sayReason(snapshot, owed ?? { code: "owes", ...pending });
  const title = t("ask-debt", { amount: snapshot.money(amount), creditor: snapshot.name(creditor) });
  if (cash >= amount) {
    return (
      <Ask title={title} line={t("ask-debt-covered", { reason })}>
        <Answers>
          <ActionButton action="pay" kind="primary" main>
            {t("ask-pay", { amount: snapshot.money(amount) })}
          </ActionButton>
        </Answers>
      </Ask>
    );
  }
  const line = t("ask-debt-short", { reason, amount: snapshot.money(amount - cash) });
  if (!controller.allows("bankrupt")) {
    return (
      <Ask title={title} line={line}>
        <Raise />
      </Ask>
    );
  }
  return (
    <Ask title={title} line={line}>
      <p class="ask-plan">
        {t("ask-ruined", { amount: snapshot.money(cash + snapshot.player(seat).raisable) })}
      </p>
      <Answers>
        <ActionButton action="bankrupt" kind="danger" main onPress={() => controller.confirm("bankrupt")}>
          {t("ask-bankrupt")}
        </ActionButton>
        <Button main icon="swap" onClick={() => controller.openTrade()}>
          {t("table-tab-trade")}
        </Button>
      </Answers>
    </Ask>
  );
}
