import { t } from "../../i18n";
import { Button } from "../../ui";
import { Answers } from "../ask/Ask";
import { useController } from "../controller";
import { actionsOf, squareOf } from "../plans";
import { Swatch } from "../Symbols";
import { CheckRow } from "./CheckRow";
import { type DebtSteps, useDebtSteps } from "./debt-steps";
import { Panel } from "./Panel";

/** Plays the plan, and pays if it raises enough. */
export function SettleButton({ plan }: { plan: DebtSteps | null }) {
  const controller = useController();
  const { chosen = null, left = 0 } = plan ?? {};
  const settle = () => chosen && controller.act(...actionsOf(chosen), ...(left >= 0 ? ["pay"] : []));
  const idle = !chosen || (left < 0 && chosen.length === 0);
  const raised = left + (controller.snapshot.view.pending?.amount ?? 0) - controller.cash;
  return (
    <Button kind="primary" main data-do="settle" disabled={idle} onClick={settle}>
      {left < 0 ? t("holdings-raise", { amount: controller.snapshot.money(raised) }) : t("ask-settle")}
    </Button>
  );
}

function Editor({ plan }: { plan: DebtSteps }) {
  const { snapshot } = useController();
  const { steps, ticked, toggle, left } = plan;
  const footer = (
    <>
      <p class={left < 0 ? "loss" : "gain"} role="status">
        <b>
          {t(left < 0 ? "holdings-plan-short" : "holdings-plan-enough", {
            amount: snapshot.money(Math.abs(left)),
          })}
        </b>
      </p>
      <Answers>
        <SettleButton plan={plan} />
      </Answers>
    </>
  );
  return (
    <Panel title={t("holdings-plan")} footer={footer}>
      <p class="muted">{t("holdings-about-plan")}</p>
      <div class="checks">
        {steps.map((step, nth) => {
          const index = squareOf(step.action);
          const verb = step.action.startsWith("mortgage") ? "mortgage" : `sell-${snapshot.edition.game}`;
          return (
            <CheckRow
              key={nth}
              checked={ticked.includes(nth)}
              data-step={step.action}
              onClick={() => toggle(nth)}
            >
              <Swatch snapshot={snapshot} index={index} />
              <span class="deed-row-words">
                <b>{snapshot.title(index)}</b>
                <small>{t(`holdings-step-${verb}`)}</small>
              </span>
              <b>{snapshot.signed(step.cash)}</b>
            </CheckRow>
          );
        })}
      </div>
    </Panel>
  );
}

/** Shows a proposed way to raise a debt, whose steps the debtor can change. */
export function DebtPlan() {
  const plan = useDebtSteps();
  if (plan) return <Editor plan={plan} />;
  return (
    <Panel title={t("holdings-plan")}>
      <p class="muted">{t("ask-plan-coming")}</p>
    </Panel>
  );
}
