import { t } from "../../i18n";
import { Act } from "../Act";
import { Buildings } from "../Marks";
import { actionsOf } from "../plans";
import { usePlay } from "../play";
import { HOTEL, type Scene } from "../scene";
import { DeedRow } from "./DeedRow";
import { Panel } from "./Panel";
import { stepsTo } from "./targets";

const LEVELS = [1, 2, 3, 4, HOTEL];

/** The printed price of what a street lacks of `level`. */
function priceUpTo(scene: Scene, index: number, level: number): number {
  const { house = 0, hotel = house } = scene.square(index);
  return LEVELS.slice(scene.level(index), level).reduce(
    (sum, each) => sum + (each === HOTEL ? hotel : house),
    0,
  );
}

/** One tap brings a whole set up to a level, or builds nothing. */
function Levels({ seat, group, streets }: { seat: number; group: string; streets: number[] }) {
  const play = usePlay();
  const { scene, cash } = play;
  const now = new Map(streets.map((index) => [index, scene.level(index)]));
  const lowest = Math.min(...now.values());
  const next = play.refusalOf(`build ${streets.find((index) => scene.level(index) === lowest)}`);
  const build = async (level: number) => {
    const plans = await play.attempt(play.session.plans(seat));
    if (!plans.ok) return;
    const steps = stepsTo(level, now, plans.value.build[group] ?? []);
    if (steps) await play.act(...actionsOf(steps));
    else play.explain("bank_short");
  };
  return (
    <div class="levels">
      {LEVELS.map((level) => {
        const cost = streets.reduce((sum, index) => sum + priceUpTo(scene, index, level), 0);
        const built = level <= lowest;
        const refusal = built ? "built_already" : (next ?? (cost > cash ? "short_of_cash" : null));
        return (
          <Act key={level} action={`level ${level} ${group}`} refusal={refusal} onPress={() => build(level)}>
            <Buildings level={level} />
            <span>{built ? t("estate-built") : scene.money(cost)}</span>
          </Act>
        );
      })}
    </div>
  );
}

export function Build({ seat }: { seat: number }) {
  const { scene } = usePlay();
  const { houses = 0, hotels = 0 } = scene.view.bank;
  return (
    <Panel title={t("table-tab-build")}>
      <p class="muted">{t("estate-about-build", { houses, hotels })}</p>
      {scene.wholeSets(seat).map(([group, streets]) => (
        <div key={group} class="build-set">
          <h3>{t("estate-whole-set", { set: scene.setName(group) })}</h3>
          <Levels seat={seat} group={group} streets={streets} />
          <ul class="deed-rows">
            {streets.map((index) => (
              <DeedRow key={index} index={index} verb={scene.level(index) < HOTEL ? "build" : undefined} />
            ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}
