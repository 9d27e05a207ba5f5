import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { actionsOf } from "../plans";
import { Buildings } from "../Symbols";
import { HOTEL, type Snapshot } from "../snapshot";
import { stepsTo } from "./build-steps";
import { DeedRow } from "./DeedRow";
import { Panel } from "./Panel";

const LEVELS = [1, 2, 3, 4, HOTEL];

/** Adds up the printed prices of the buildings that a street lacks for `level`. */
function priceUpTo(snapshot: Snapshot, index: number, level: number): number {
  const { house = 0, hotel = house } = snapshot.square(index);
  return LEVELS.slice(snapshot.level(index), level).reduce(
    (sum, each) => sum + (each === HOTEL ? hotel : house),
    0,
  );
}

/** One tap brings a whole set up to a level, or builds nothing. */
function Levels({ seat, group, streets }: { seat: number; group: string; streets: number[] }) {
  const controller = useController();
  const { snapshot, cash } = controller;
  const now = new Map(streets.map((index) => [index, snapshot.level(index)]));
  const lowest = Math.min(...now.values());
  const next = controller.refusalOf(`build ${streets.find((index) => snapshot.level(index) === lowest)}`);
  const build = async (level: number) => {
    const plans = await controller.attempt(controller.session.plans(seat));
    if (!plans.ok) return;
    const steps = stepsTo(level, now, plans.value.build[group] ?? []);
    if (steps) await controller.act(...actionsOf(steps));
    else controller.explain("bank_short");
  };
  return (
    <div class="levels">
      {LEVELS.map((level) => {
        const cost = streets.reduce((sum, index) => sum + priceUpTo(snapshot, index, level), 0);
        const built = level <= lowest;
        const refusal = built ? "built_already" : (next ?? (cost > cash ? "short_of_cash" : null));
        return (
          <ActionButton
            key={level}
            action={`level ${level} ${group}`}
            refusal={refusal}
            onPress={() => build(level)}
          >
            <Buildings level={level} />
            <span>{built ? t("holdings-built") : snapshot.money(cost)}</span>
          </ActionButton>
        );
      })}
    </div>
  );
}

export function Build({ seat }: { seat: number }) {
  const { snapshot } = useController();
  const { houses = 0, hotels = 0 } = snapshot.view.bank;
  return (
    <Panel title={t("table-tab-build")}>
      <p class="muted">{t("holdings-about-build", { houses, hotels })}</p>
      {snapshot.wholeSets(seat).map(([group, streets]) => (
        <div key={group} class="build-set">
          <h3>{t("holdings-whole-set", { set: snapshot.setName(group) })}</h3>
          <Levels seat={seat} group={group} streets={streets} />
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
