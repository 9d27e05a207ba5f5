import type { ComponentChildren } from "preact";
import { formatList, formatPercent, t } from "../../i18n";
import { Buildings, Cup, PlayerName, SquareMark, Stars } from "../Symbols";
import { HOTEL, type Snapshot } from "../snapshot";
import "./cards.css";

interface Props {
  snapshot: Snapshot;
  index: number;
}

const ARCH = "M2 82V58C2 30 72 27 100 2c28 25 98 28 98 56v24";
const INNER_ARCH = "M7 82V59C7 35 72 33 100 9c28 24 93 26 93 50v23";
const SAFFRON = { "--set": "var(--saffron)", "--on-set": "var(--on-saffron)" };
const TURQUOISE = { "--set": "var(--turquoise)", "--on-set": "var(--on-saffron)" };

/**
 * Shows one line of a deed, or with `step` one column of its rents. `now` marks the rent charged at
 * present.
 */
function Line(props: { label: ComponentChildren; step?: boolean; now?: boolean; children: string }) {
  return (
    <div class={props.step ? "deed-step" : undefined} data-now={props.now || undefined}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

const rentsOf = (snapshot: Snapshot, index: number) => [snapshot.square(index).rent ?? []].flat();

/** A row of rents is brief only where that loses no digit. */
const sayRent = (snapshot: Snapshot, rent: number) =>
  Number(rent.toPrecision(3)) === rent ? snapshot.brief(rent) : snapshot.figure(rent);

function Street({ snapshot, index }: Props) {
  const [bare = 0, ...built] = rentsOf(snapshot, index);
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-rent")}>{snapshot.figure(bare)}</Line>
        <Line label={t("deed-whole-set")}>
          {snapshot.figure(bare * (snapshot.edition.amounts.set_rent_times ?? 1))}
        </Line>
      </dl>
      <dl class="deed-lines">
        {built.map((rent, below) => (
          <Line
            key={below}
            step
            now={snapshot.level(index) === below + 1}
            label={<Buildings level={below + 1} />}
          >
            {sayRent(snapshot, rent)}
          </Line>
        ))}
      </dl>
    </>
  );
}

function StationOrUtility({ snapshot, index }: Props) {
  const { kind, times } = snapshot.square(index);
  const charges =
    times?.map((by) => t("deed-times-roll", { times: by })) ??
    rentsOf(snapshot, index).map((rent) => sayRent(snapshot, rent));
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

function Club({ snapshot, index }: Props) {
  const { group = "" } = snapshot.square(index);
  const rent = (club: number) => rentsOf(snapshot, club)[0] ?? 0;
  const together = (snapshot.sets().get(group) ?? []).reduce((sum, club) => sum + rent(club), 0);
  const cups = Object.entries(snapshot.view.cups ?? {}).filter(([, cup]) => cup.clubs.includes(index));
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-rent")}>{snapshot.figure(rent(index))}</Line>
        <Line label={t("deed-whole-set")}>
          {snapshot.figure(snapshot.edition.set_rents?.[group] ?? together)}
        </Line>
      </dl>
      {cups.length > 0 && (
        <p class="deed-words">
          <Cup />
          {formatList(cups.map(([cup]) => snapshot.shortTitle(Number(cup))))}
        </p>
      )}
    </>
  );
}

/** Says which clubs may enter a cup, as printed on its square. */
export function sayEntry(snapshot: Snapshot, index: number): string {
  const { groups, stars, clubs } = snapshot.square(index);
  if (clubs)
    return t("deed-open-to-clubs", { clubs: formatList(clubs.map((club) => snapshot.shortTitle(club))) });
  const [least = 0, most = 0] = [stars ?? []].flat();
  const sets = formatList((groups ?? []).map((group) => snapshot.setName(group)));
  if (!stars) return groups ? t("deed-open-to-sets", { sets }) : t("deed-open-to-all");
  const ratings = most - least + 1;
  return t(groups ? "deed-open-to-both" : "deed-open-to-stars", { sets, least, most, ratings });
}

function Trophy({ snapshot, index }: Props) {
  const { prize = 0, fee = 0 } = snapshot.square(index);
  return (
    <>
      <dl class="deed-lines">
        <Line label={t("deed-prize")}>{snapshot.figure(prize)}</Line>
        <Line label={t("deed-fee")}>{snapshot.figure(fee)}</Line>
      </dl>
      <p class="deed-words">{sayEntry(snapshot, index)}</p>
    </>
  );
}

function Plain({ snapshot, index }: Props) {
  const { kind, amount, percent = 0 } = snapshot.square(index);
  const { salary, bail } = snapshot.edition.amounts;
  if (kind === "start" && snapshot.view.options.double_salary) {
    const amounts = { passing: snapshot.money(salary), landing: snapshot.money(2 * salary) };
    return <p class="deed-words">{t("deed-about-double-start", amounts)}</p>;
  }
  const pot = kind === "rest" && snapshot.view.options.parking_pot;
  const figure = pot ? snapshot.view.pot : (amount ?? (kind === "start" ? salary : bail));
  const about = pot ? "pot" : percent ? "tax-or-share" : kind;
  const facts = { amount: snapshot.money(figure ?? 0), share: formatPercent(percent / 100) };
  return <p class="deed-words">{t(`deed-about-${about}`, { ...facts, square: snapshot.jailTitle() })}</p>;
}

const BODIES: Record<string, typeof Plain> = {
  street: Street,
  station: StationOrUtility,
  utility: StationOrUtility,
  club: Club,
  cup: Trophy,
};

/** Shows a square's card, which says what it is and does. */
export function DeedCard({ snapshot, index }: Props) {
  const { kind, price, house, hotel } = snapshot.square(index);
  const deed = snapshot.deed(index);
  const owner = snapshot.owner(index);
  const stars = snapshot.stars(index);
  const Body = BODIES[kind] ?? Plain;
  const colours = deed ? snapshot.colours(index) : kind === "cup" ? SAFFRON : TURQUOISE;
  return (
    <article class="deed" data-deed={index} data-kind={kind} style={colours}>
      <header class="deed-head">
        <svg class="deed-arch" viewBox="0 0 200 80" preserveAspectRatio="none" aria-hidden="true">
          <path d={ARCH} />
          <path d={INNER_ARCH} />
        </svg>
        <SquareMark snapshot={snapshot} index={index} />
        <h2 data-long={snapshot.title(index).length > 15 || undefined}>{snapshot.title(index)}</h2>
        <p>
          {stars > 0 && <Stars count={stars} />}
          {price !== undefined && t("deed-price", { amount: snapshot.money(price) })}
        </p>
      </header>
      <div class="deed-body">
        <Body snapshot={snapshot} index={index} />
        {deed?.half !== undefined && (
          <dl class="deed-lines muted">
            {house !== undefined && <Line label={t("deed-each-house")}>{snapshot.figure(house)}</Line>}
            {hotel !== undefined && (
              <Line label={t("deed-buildings", { level: HOTEL })}>{snapshot.figure(hotel)}</Line>
            )}
            <Line label={t(snapshot.style.sellsDeeds ? "deed-sale" : "deed-mortgage")}>
              {snapshot.figure(deed.half)}
            </Line>
          </dl>
        )}
        {owner !== null && (
          <p class="deed-owner">
            <PlayerName snapshot={snapshot} seat={owner} />
            {snapshot.isMortgaged(index) && t("deed-mortgaged")}
          </p>
        )}
      </div>
    </article>
  );
}
