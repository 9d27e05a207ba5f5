import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { PlanStep } from "../../transport";
import { Button } from "../../ui";
import { Answers } from "../ask/Ask";
import { type Controller, useController } from "../controller";
import { actionsOf, squareOf, total, usePlans } from "../plans";
import { Swatch } from "../Symbols";
import { CheckRow } from "./CheckRow";
import { Panel } from "./Panel";

interface Step extends PlanStep {
  /** These earlier steps, the sales from the same set, must be played first. */
  needs: number[];
}

/** Lists the proposed steps, and then every other action that would raise cash at once. */
function candidates(controller: Controller, proposed: PlanStep[]): Step[] {
  const { snapshot } = controller;
  const others = snapshot.view.legal
    .filter((action) => /^(sell|mortgage) /.test(action) && !actionsOf(proposed).includes(action))
    .map((action) => ({ action, cash: controller.cashOf(action) }));
  const steps = [...proposed, ...others];
  const groupOf = (action: string) => snapshot.square(squareOf(action)).group;
  return steps.map((step, nth) => {
    const before = actionsOf(steps.slice(0, nth));
    const free = controller.allows(step.action) && !before.includes(step.action);
    const clears = (action: string) => action.startsWith("sell") && groupOf(action) === groupOf(step.action);
    return { ...step, needs: free ? [] : before.flatMap((action, at) => (clears(action) ? [at] : [])) };
  });
}

function Editor({ proposed }: { proposed: PlanStep[] }) {
  const controller = useController();
  const { snapshot, cash } = controller;
  const steps = candidates(controller, proposed);
  const [ticked, setTicked] = useState([...proposed.keys()]);
  const chosen = steps.filter((_, nth) => ticked.includes(nth));
  const left = cash + total(chosen) - (snapshot.view.pending?.amount ?? 0);
  const toggle = (nth: number, { needs }: Step) => {
    const kept = ticked.filter((at) => at !== nth && !steps[at]?.needs.includes(nth));
    setTicked(ticked.includes(nth) ? kept : [...new Set([...ticked, ...needs, nth])]);
  };
  const carryOut = () => controller.act(...actionsOf(chosen), ...(left >= 0 ? ["pay"] : []));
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
        <Button kind="primary" main data-do="settle" disabled={left < 0 && !chosen.length} onClick={carryOut}>
          {left < 0 ? t("holdings-raise", { amount: snapshot.money(total(chosen)) }) : t("ask-settle")}
        </Button>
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
              onClick={() => toggle(nth, step)}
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
  const { cash } = useController();
  const proposed = usePlans()?.cash;
  if (proposed) return <Editor key={cash} proposed={proposed} />;
  return (
    <Panel title={t("holdings-plan")}>
      <p class="muted">{t("ask-plan-coming")}</p>
    </Panel>
  );
}
