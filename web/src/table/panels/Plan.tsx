import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { PlanStep } from "../../transport";
import { Button } from "../../ui";
import { Answers } from "../ask/Ask";
import { Swatch } from "../Marks";
import { actionsOf, squareOf, total, usePlans } from "../plans";
import { type Play, usePlay } from "../play";
import { Check } from "./Check";
import { Panel } from "./Panel";

interface Step extends PlanStep {
  /** The earlier steps that clear its way: the sales from its own set. */
  needs: number[];
}

/** The proposed steps, and after them whatever else would raise cash at once. */
function candidates(play: Play, proposed: PlanStep[]): Step[] {
  const { scene } = play;
  const others = scene.view.legal
    .filter((action) => /^(sell|mortgage) /.test(action) && !actionsOf(proposed).includes(action))
    .map((action) => ({ action, cash: play.cashOf(action) }));
  const steps = [...proposed, ...others];
  const groupOf = (action: string) => scene.square(squareOf(action)).group;
  return steps.map((step, nth) => {
    const before = actionsOf(steps.slice(0, nth));
    const free = play.allows(step.action) && !before.includes(step.action);
    const clears = (action: string) => action.startsWith("sell") && groupOf(action) === groupOf(step.action);
    return { ...step, needs: free ? [] : before.flatMap((action, at) => (clears(action) ? [at] : [])) };
  });
}

function Editor({ proposed }: { proposed: PlanStep[] }) {
  const play = usePlay();
  const { scene, cash } = play;
  const steps = candidates(play, proposed);
  const [ticked, setTicked] = useState([...proposed.keys()]);
  const chosen = steps.filter((_, nth) => ticked.includes(nth));
  const left = cash + total(chosen) - (scene.view.pending?.amount ?? 0);
  const toggle = (nth: number, { needs }: Step) => {
    const kept = ticked.filter((at) => at !== nth && !steps[at]?.needs.includes(nth));
    setTicked(ticked.includes(nth) ? kept : [...new Set([...ticked, ...needs, nth])]);
  };
  const carryOut = () => play.act(...actionsOf(chosen), ...(left >= 0 ? ["pay"] : []));
  const footer = (
    <>
      <p class={left < 0 ? "loss" : "gain"} role="status">
        <b>
          {t(left < 0 ? "estate-plan-short" : "estate-plan-enough", { amount: scene.money(Math.abs(left)) })}
        </b>
      </p>
      <Answers>
        <Button kind="primary" main data-do="settle" disabled={left < 0 && !chosen.length} onClick={carryOut}>
          {left < 0 ? t("estate-raise", { amount: scene.money(total(chosen)) }) : t("ask-settle")}
        </Button>
      </Answers>
    </>
  );
  return (
    <Panel title={t("estate-plan")} footer={footer}>
      <p class="muted">{t("estate-about-plan")}</p>
      <div class="checks">
        {steps.map((step, nth) => {
          const index = squareOf(step.action);
          const verb = step.action.startsWith("mortgage") ? "mortgage" : `sell-${scene.edition.game}`;
          return (
            <Check
              key={nth}
              checked={ticked.includes(nth)}
              data-step={step.action}
              onClick={() => toggle(nth, step)}
            >
              <Swatch scene={scene} index={index} />
              <span class="deed-row-words">
                <b>{scene.title(index)}</b>
                <small>{t(`estate-step-${verb}`)}</small>
              </span>
              <b>{scene.signed(step.cash)}</b>
            </Check>
          );
        })}
      </div>
    </Panel>
  );
}

/** A proposed way to raise a debt, step by step, for the debtor to change. */
export function Plan() {
  const { cash } = usePlay();
  const proposed = usePlans()?.cash;
  if (proposed) return <Editor key={cash} proposed={proposed} />;
  return (
    <Panel title={t("estate-plan")}>
      <p class="muted">{t("ask-plan-coming")}</p>
    </Panel>
  );
}
