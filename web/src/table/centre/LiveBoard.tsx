import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { BoardFrame } from "../board/BoardFrame";
import { type Controller, useController } from "../controller";
import { heatOf } from "../odds/heat";
import { Stage, type StageCard } from "./Stage";

/** Chooses the stage's card while no token moves: the decision's, or else what this turn has left there. */
function cardAtRest({ snapshot, animator }: Controller): StageCard | null {
  const { pending, reach = [] } = snapshot.view;
  const left = animator.centreCard.value;
  if (pending?.kind === "match") return { kind: "match" };
  if (reach.length > 0 && (!left || left.kind === "square")) return { kind: "forecast" };
  const explainsDebt = left?.kind === "card" && pending?.kind === "debt";
  return pending?.square === undefined || explainsDebt ? left : { kind: "square", square: pending.square };
}

/** Shows the board with its animations. `children` go on the stage, and `cover` replaces it. */
export function LiveBoard({ children, cover }: { children?: ComponentChildren; cover?: ComponentChildren }) {
  const controller = useController();
  const { animator, tappedSquare } = controller;
  const snapshot = animator.match.beforeResult(controller.snapshot);
  const { turn, pending, reach } = snapshot.view;
  const movingTokens = animator.movingTokens.value;
  // Building or mortgaging before the roll animates only money, so the forecast stays up meanwhile.
  const aboutToRoll = Boolean(reach?.length) && Object.keys(movingTokens).length === 0;
  const still = !animator.playing.value || (aboutToRoll && !animator.centreCard.value);
  const tapped = tappedSquare.value;
  const played = still ? cardAtRest(controller) : animator.centreCard.value;
  const card = tapped === null ? played : ({ kind: "square", square: tapped } as const);
  // The view may be several turns ahead of the animation.
  const roller = animator.roll.value?.seat ?? turn;
  const seat = !still && roller in movingTokens ? roller : turn;
  const here = movingTokens[seat] ?? snapshot.player(seat).at;
  const odds = cover && controller.panel.value?.kind === "odds" && controller.odds.value;
  return (
    <BoardFrame follow={here}>
      {(small) => (
        <Board
          snapshot={snapshot}
          movingTokens={movingTokens}
          current={tapped ?? (pending ? here : null)}
          reach={still && !cover ? reach : undefined}
          heat={odds ? heatOf(snapshot, odds) : undefined}
          onTap={controller.tapSquare}
        >
          {cover || <Stage {...{ snapshot, card, seat, small, still }}>{children}</Stage>}
        </Board>
      )}
    </BoardFrame>
  );
}
