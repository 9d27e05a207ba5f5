import type { ComponentChildren } from "preact";
import { formatList, t } from "../../i18n";
import { Buildings, Cup, SquareMark, Stars, Who } from "../Marks";
import { HOTEL, type Scene } from "../scene";
import "./cards.css";

interface Props {
  scene: Scene;
  index: number;
}

const ARCH = "M2 82V58C2 30 72 27 100 2c28 25 98 28 98 56v24";
const INNER_ARCH = "M7 82V59C7 35 72 33 100 9c28 24 93 26 93 50v23";
const SAFFRON = { "--set": "var(--saffron)", "--on-set": "var(--on-saffron)" };
const GLAZE = { "--set": "var(--glaze)", "--on-set": "var(--on-saffron)" };

/** One line of a deed. `step` is a column of its ladder; `now` marks what is charged at present. */
function Line(props: { label: ComponentChildren; step?: boolean; now?: boolean; children: string }) {
  return (
    <div class={props.step ? "deed-step" : undefined} data-now={props.now || undefined}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

const rentsOf = (scene: Scene, index: number) => [scene.square(index).rent ?? []].flat();

function Street({ scene, index }: Props) {
  const [bare = 0, ...built] = rentsOf(scene, index);
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-rent")}>{scene.money(bare)}</Line>
        <Line label={t("deed-whole-set")}>
          {scene.money(bare * (scene.edition.amounts.set_rent_times ?? 1))}
        </Line>
      </dl>
      <dl class="deed-lines">
        {built.map((rent, below) => (
          <Line
            key={below}
            step
            now={scene.level(index) === below + 1}
            label={<Buildings level={below + 1} />}
          >
            {scene.money(rent)}
          </Line>
        ))}
      </dl>
    </>
  );
}

function Counted({ scene, index }: Props) {
  const { kind, times } = scene.square(index);
  const charges =
    times?.map((by) => t("deed-times-roll", { times: by })) ??
    rentsOf(scene, index).map((rent) => scene.money(rent));
  return (
    <dl class="deed-lines">
      {charges.map((charge, fewer) => (
        <Line key={fewer} step label={t(`deed-owning-${kind}`, { count: fewer + 1 })}>
          {charge}
        </Line>
      ))}
    </dl>
  );
}

function Club({ scene, index }: Props) {
  const { group = "" } = scene.square(index);
  const rent = (club: number) => rentsOf(scene, club)[0] ?? 0;
  const together = (scene.sets().get(group) ?? []).reduce((sum, club) => sum + rent(club), 0);
  const cups = Object.entries(scene.view.cups ?? {}).filter(([, cup]) => cup.clubs.includes(index));
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-rent")}>{scene.money(rent(index))}</Line>
        <Line label={t("deed-whole-set")}>{scene.money(scene.edition.set_rents?.[group] ?? together)}</Line>
      </dl>
      {cups.length > 0 && (
        <p class="deed-words">
          <Cup />
          {formatList(cups.map(([cup]) => scene.shortTitle(Number(cup))))}
        </p>
      )}
    </>
  );
}

/** Which clubs may enter a cup, as its square prints it. */
export function sayEntry(scene: Scene, index: number): string {
  const { groups, stars } = scene.square(index);
  const [least = 0, most = 0] = [stars ?? []].flat();
  const sets = formatList((groups ?? []).map((group) => scene.setName(group)));
  if (!stars) return groups ? t("deed-open-to-sets", { sets }) : t("deed-open-to-all");
  return t(groups ? "deed-open-to-both" : "deed-open-to-stars", { sets, least, most });
}

function Trophy({ scene, index }: Props) {
  const { prize = 0, fee = 0 } = scene.square(index);
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-prize")}>{scene.money(prize)}</Line>
        <Line label={t("deed-fee")}>{scene.money(fee)}</Line>
      </dl>
      <p class="deed-words">{sayEntry(scene, index)}</p>
    </>
  );
}

function Plain({ scene, index }: Props) {
  const { kind, amount } = scene.square(index);
  const { salary, bail } = scene.edition.amounts;
  const pot = kind === "rest" && scene.view.options.parking_pot;
  const figure = pot ? scene.view.pot : (amount ?? (kind === "start" ? salary : bail));
  return (
    <p class="deed-words">{t(`deed-about-${pot ? "pot" : kind}`, { amount: scene.money(figure ?? 0) })}</p>
  );
}

const BODIES: Record<string, typeof Plain> = {
  street: Street,
  station: Counted,
  utility: Counted,
  club: Club,
  cup: Trophy,
};

/** What a square is and does, under its arch. */
export function DeedCard({ scene, index }: Props) {
  const { kind, price, house, hotel } = scene.square(index);
  const deed = scene.deed(index);
  const owner = scene.owner(index);
  const stars = scene.stars(index);
  const Body = BODIES[kind] ?? Plain;
  const colours = deed ? scene.colours(index) : kind === "cup" ? SAFFRON : GLAZE;
  return (
    <article class="deed" data-deed={index} style={colours}>
      <header class="deed-head">
        <svg class="deed-arch" viewBox="0 0 200 80" preserveAspectRatio="none" aria-hidden="true">
          <path d={ARCH} />
          <path d={INNER_ARCH} />
        </svg>
        <SquareMark scene={scene} index={index} />
        <h2 data-long={scene.title(index).length > 15 || undefined}>{scene.title(index)}</h2>
        <p>
          {stars > 0 && <Stars count={stars} />}
          {price !== undefined && t("deed-price", { amount: scene.money(price) })}
        </p>
      </header>
      <div class="deed-body">
        <Body scene={scene} index={index} />
        {deed?.half !== undefined && (
          <dl class="deed-lines muted">
            {house !== undefined && <Line label={t("deed-each-house")}>{scene.money(house)}</Line>}
            {hotel !== undefined && (
              <Line label={t("deed-buildings", { level: HOTEL })}>{scene.money(hotel)}</Line>
            )}
            <Line label={t(scene.style.sellsDeeds ? "deed-sale" : "deed-mortgage")}>
              {scene.money(deed.half)}
            </Line>
          </dl>
        )}
        {owner !== null && (
          <p class="deed-owner">
            <Who scene={scene} seat={owner} />
            {scene.isMortgaged(index) && t("deed-mortgaged")}
          </p>
        )}
      </div>
    </article>
  );
}
