import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { IconButton, Logo, SeatMark } from "../../ui";
import { wantsZoom } from "../board/BoardFrame";
import { useController } from "../controller";
import { keyOf } from "../keyOf";
import type { CentreCard } from "../motion/animator";
import { Remark, SetBanner } from "../motion/Banners";
import type { Snapshot } from "../snapshot";
import { CupBanner, RentBanner } from "./Banners";
import { Deal } from "./Deal";
import { DeedCard } from "./DeedCard";
import { Dice } from "./Die";
import { DrawnCard } from "./DrawnCard";
import { Forecast } from "./Forecast";
import { Fortunes } from "./Fortunes";
import { Match } from "./Match";
import "./centre.css";

export type StageCard = CentreCard | { kind: "forecast" };

interface Props {
  snapshot: Snapshot;
  card: StageCard | null;
  /** This seat's move is being shown. */
  seat: number;
  small: boolean;
  /** This is true while no token moves. */
  still: boolean;
  /** These stand beside the card, on a large stage. */
  children?: ComponentChildren;
}

/** The forecast has room for this many rows, under a card's heading or in a column of its own. */
const FORECAST_ROWS = { usual: 6, beside: 12 };
const LONG_NAME = 16;

function Card({ snapshot, card, children }: Props & { card: StageCard }) {
  switch (card.kind) {
    case "forecast":
      return <Forecast snapshot={snapshot} rows={FORECAST_ROWS[children ? "beside" : "usual"]} />;
    case "match":
      return <Match />;
    case "deal":
      return <Deal key={card.offer.id} snapshot={snapshot} offer={card.offer} />;
    case "card":
      return <DrawnCard key={`${card.seat} ${card.deck} ${card.card}`} snapshot={snapshot} {...card} />;
    case "square":
      return <DeedCard key={card.square} snapshot={snapshot} index={card.square} />;
  }
}

function Roll({ snapshot, still, alone }: Props & { alone?: boolean }) {
  const roll = useController().animator.roll.value;
  const faces = (!still && roll?.dice) || snapshot.view.dice;
  return (
    <div class="centre-dice" data-alone={alone || undefined}>
      {faces.length > 0 && <Dice key={roll && keyOf(roll)} faces={faces} />}
    </div>
  );
}

function Small(props: Props) {
  const { card, snapshot } = props;
  const zoom = () => {
    wantsZoom.value = !wantsZoom.value;
  };
  const icon = wantsZoom.value ? "shrink" : "enlarge";
  return (
    <>
      {card?.kind !== "match" && card?.kind !== "forecast" && <Roll {...props} alone={!card} />}
      {!card && snapshot.view.dice.length === 0 && <Logo size={96} />}
      {card && (
        <div class="stage-card">
          <Card {...props} card={card} />
        </div>
      )}
      <IconButton icon={icon} label={t(`board-${icon}`)} class="stage-zoom" data-do="zoom" onClick={zoom} />
    </>
  );
}

function Large(props: Props) {
  const { snapshot, still, children } = props;
  const seat = still ? (snapshot.view.winners[0] ?? props.seat) : props.seat;
  const name = snapshot.name(seat);
  // Any other square's card, such as a tax's, would read as an order.
  const square = snapshot.player(seat).at;
  const standsOn = snapshot.deed(square) || snapshot.square(square).kind === "cup";
  const card = props.card ?? (still && standsOn ? { kind: "square", square } : null);
  return (
    <>
      <div class="stage-head">
        <span key={seat} class="stage-token">
          <SeatMark mark={snapshot.mark(seat)} />
        </span>
        {(!children || card?.kind === "forecast") && (
          <span class="stage-name" data-long={name.length > LONG_NAME / (children ? 2 : 1) || undefined}>
            <bdi>{name}</bdi>
          </span>
        )}
        {card?.kind !== "forecast" && <Roll {...props} />}
      </div>
      <div class="stage-card">{card ? <Card {...props} card={card} /> : <Logo />}</div>
      {children ? (
        <div class="stage-side">
          <Fortunes snapshot={snapshot} />
          {children}
        </div>
      ) : (
        card?.kind !== "match" && <Fortunes snapshot={snapshot} />
      )}
    </>
  );
}

/** Fills the board's centre with the dice and the present card, and on a large board with more. */
export function Stage(props: Props) {
  const beside = Boolean(props.children);
  const small = props.small && !beside;
  return (
    <div class="stage" data-size={small ? "small" : "large"} data-beside={beside || undefined}>
      {small ? <Small {...props} /> : <Large {...props} />}
      <RentBanner />
      <CupBanner />
      <SetBanner />
      <Remark />
    </div>
  );
}
