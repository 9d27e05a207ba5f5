import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Icon, Logo, SeatMark } from "../../ui";
import { Board } from "../board/Board";
import { type Controller, useController } from "../controller";
import { keyOf } from "../keyOf";
import type { CentreCard } from "../motion/animator";
import { Remark, SetBanner } from "../motion/Banners";
import { heatOf } from "../odds/heat";
import { Cup } from "../Symbols";
import { Deal } from "./Deal";
import { DeedCard } from "./DeedCard";
import { Dice } from "./Die";
import { DrawnCard } from "./DrawnCard";
import { Match } from "./Match";
import "./centre.css";

/** Chooses the centre's card: a tapped square first, then the animation's, then the decision's. */
function centreCardOf({ snapshot, tappedSquare, animator }: Controller): CentreCard | null {
  const { pending } = snapshot.view;
  if (tappedSquare.value !== null) return { kind: "square", square: tappedSquare.value };
  if (animator.playing.value) return animator.centreCard.value;
  if (pending?.kind === "match") return { kind: "match" };
  const card = animator.centreCard.value?.kind === "card" && pending?.kind === "debt";
  return pending?.square === undefined || card
    ? animator.centreCard.value
    : { kind: "square", square: pending.square };
}

function Shown({ centreCard }: { centreCard: CentreCard }) {
  const { snapshot } = useController();
  if (centreCard.kind === "match") return <Match />;
  if (centreCard.kind === "deal")
    return <Deal key={keyOf(centreCard)} snapshot={snapshot} offer={centreCard.offer} />;
  if (centreCard.kind === "card")
    return <DrawnCard key={keyOf(centreCard)} snapshot={snapshot} {...centreCard} />;
  return <DeedCard key={centreCard.square} snapshot={snapshot} index={centreCard.square} />;
}

/** Announces a payment of rent across the board's centre. */
function RentBanner() {
  const { snapshot, animator } = useController();
  const paid = animator.rentPaid.value;
  return (
    paid && (
      <p key={keyOf(paid)} class="rent-banner" aria-hidden="true">
        <SeatMark mark={snapshot.mark(paid.seat ?? 0)} />
        <b>{snapshot.money(paid.amount ?? 0)}</b>
        <Icon name="forward" />
        <SeatMark mark={snapshot.mark(paid.to ?? 0)} />
      </p>
    )
  );
}

function CupBanner() {
  const { snapshot, animator } = useController();
  const won = animator.cupWon.value;
  return (
    won && (
      <div key={keyOf(won)} class="cup-banner" aria-hidden="true">
        <Cup />
        <strong>{t("board-lifts", { name: snapshot.name(won.seat) })}</strong>
      </div>
    )
  );
}

/** Shows the board with its animations. `children` go beside the centre's card, and `cover` replaces both. */
export function LiveBoard({ children, cover }: { children?: ComponentChildren; cover?: ComponentChildren }) {
  const controller = useController();
  const { snapshot, animator, tappedSquare } = controller;
  const { turn, dice, pending } = snapshot.view;
  const movingTokens = animator.movingTokens.value;
  const here = movingTokens[turn] ?? snapshot.player(turn).at;
  // A card is always shown beside a decision, so that the decision does not move.
  const centreCard =
    centreCardOf(controller) ??
    (children ? ({ kind: "square", square: snapshot.player(turn).at } as const) : null);
  const roll = animator.roll.value;
  const faces = (animator.playing.value && roll?.dice) || dice;
  const board = {
    snapshot,
    movingTokens,
    current: tappedSquare.value ?? (pending ? here : null),
    onTap: controller.tapSquare,
  };
  const odds = controller.panel.value?.kind === "odds" && controller.odds.value;
  if (cover)
    return (
      <Board {...board} heat={odds ? heatOf(snapshot, odds) : undefined}>
        {cover}
      </Board>
    );
  return (
    <Board {...board}>
      <div
        class="centre-dice"
        data-alone={!centreCard || undefined}
        hidden={centreCard?.kind === "match" && !children}
      >
        {faces.length > 0 && <Dice key={roll && keyOf(roll)} faces={faces} />}
        {faces.length === 0 && !centreCard && <Logo size={96} />}
      </div>
      {(centreCard || children) && (
        <div class="centre-row">
          <div
            class="centre-card"
            data-away={animator.playing.value && !animator.centreCard.value ? "" : undefined}
          >
            {centreCard && <Shown centreCard={centreCard} />}
          </div>
          {children}
        </div>
      )}
      <RentBanner />
      <CupBanner />
      <SetBanner />
      <Remark />
    </Board>
  );
}
