import "../table/centre/centre.css";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../table/board/Board";
import { Deal } from "../table/centre/Deal";
import { DeedCard } from "../table/centre/DeedCard";
import { Dice } from "../table/centre/Die";
import type { Snapshot } from "../table/snapshot";
import type { Moment } from "../transport";
import { Logo } from "../ui";

interface Props {
  snapshot: Snapshot;
  moment: Moment;
  /** This takes the board's centre, unless a square has been tapped. */
  centre?: ComponentChild;
}

/** Shows the board after one move, with the deed or the trade that the move was about. */
export function Position({ snapshot, moment: { move, events, view }, centre }: Props) {
  const [tapped, setTapped] = useState<{ move: number; square: number } | null>(null);
  const aboutSquare = view.pending?.square ?? events.findLast(({ square }) => square !== undefined)?.square;
  const looking = tapped?.move === move ? tapped.square : undefined;
  const square = looking ?? aboutSquare;
  const offer = looking === undefined ? events.find(({ code }) => code === "traded")?.offer : undefined;
  const dice = events.findLast(({ code }) => code === "rolled")?.dice;
  const deed = square !== undefined && <DeedCard key={square} snapshot={snapshot} index={square} />;
  const deal = offer && <Deal key={move} snapshot={snapshot} offer={offer} />;
  const shown = (looking === undefined && centre) || deal || deed;
  return (
    <Board snapshot={snapshot} current={square} onTap={(index) => setTapped({ move, square: index })}>
      <div class="centre-dice">{dice ? <Dice key={move} faces={dice} /> : !shown && <Logo size={96} />}</div>
      {shown}
    </Board>
  );
}
