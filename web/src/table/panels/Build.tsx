import { t } from "../../i18n";
import type { LevelPlan } from "../../transport";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { usePlans } from "../plans";
import { Buildings } from "../Symbols";
import { HOTEL } from "../snapshot";
import { DeedRow } from "./DeedRow";
import { Panel } from "./Panel";

const LEVELS = [1, 2, 3, 4, HOTEL];

/** One tap brings a whole set up to a level, or builds nothing. `plans` is missing while they load. */
function Levels({ group, plans }: { group: string; plans?: LevelPlan[] }) {
  const controller = useController();
  return (
    <div class="levels">
      {LEVELS.map((level) => {
        const plan = plans?.[level - 1];
        const built = plan?.refusal === "built_already";
        return (
          <ActionButton
            key={level}
            action={`level ${level} ${group}`}
            disabled={!plan}
            refusal={plan?.refusal ?? null}
            onPress={() => controller.act(...(plan?.actions ?? []))}
          >
            <Buildings level={level} />
            <span>{!plan ? "…" : built ? t("holdings-built") : controller.snapshot.brief(plan.cost)}</span>
          </ActionButton>
        );
      })}
    </div>
  );
}

export function Build({ seat }: { seat: number }) {
  const { snapshot } = useController();
  const plans = usePlans();
  const { houses = 0, hotels = 0 } = snapshot.view.bank;
  return (
    <Panel title={t("table-tab-build")}>
      <p class="muted">{t("holdings-about-build", { houses, hotels })}</p>
      {snapshot.wholeSets(seat).map(([group, streets]) => (
        <div key={group} class="build-set">
          <h3>{t("holdings-whole-set", { set: snapshot.setName(group) })}</h3>
          <Levels group={group} plans={plans?.levels[group]} />
          <ul class="deed-rows">
            {streets.map((index) => (
              <DeedRow key={index} index={index} verb={snapshot.level(index) < HOTEL ? "build" : undefined} />
            ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}
