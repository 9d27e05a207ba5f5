import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Icon, Logo, SeatMark } from "../../ui";
import { Board } from "../board/Board";
import { keyOf } from "../keyOf";
import { Cup } from "../Marks";
import type { Spot } from "../motion/director";
import { heatOf } from "../odds/heat";
import { type Play, usePlay } from "../play";
import { Deal } from "./Deal";
import { DeedCard } from "./DeedCard";
import { Dice } from "./Die";
import { DrawnCard } from "./DrawnCard";
import { Match } from "./Match";
import "./stage.css";

/** A tapped square comes first, then whatever is being shown, then what the decision is about. */
function spotOf({ scene, looking, director }: Play): Spot | null {
  const { pending } = scene.view;
  if (looking.value !== null) return { kind: "square", square: looking.value };
  if (director.playing.value) return director.spot.value;
  if (pending?.kind === "match") return { kind: "match" };
  const card = director.spot.value?.kind === "card" && pending?.kind === "debt";
  return pending?.square === undefined || card
    ? director.spot.value
    : { kind: "square", square: pending.square };
}

function Shown({ spot }: { spot: Spot }) {
  const { scene } = usePlay();
  if (spot.kind === "match") return <Match />;
  if (spot.kind === "deal") return <Deal key={keyOf(spot)} scene={scene} offer={spot.offer} />;
  if (spot.kind === "card") return <DrawnCard key={keyOf(spot)} scene={scene} {...spot} />;
  return <DeedCard key={spot.square} scene={scene} index={spot.square} />;
}

/** Rent is the game's drama, so it is called out across the stage. */
function Toll() {
  const { scene, director } = usePlay();
  const paid = director.toll.value;
  return (
    paid && (
      <p key={keyOf(paid)} class="toll" aria-hidden="true">
        <SeatMark token={scene.mark(paid.seat ?? 0)} />
        <b>{scene.money(paid.amount ?? 0)}</b>
        <Icon name="forward" />
        <SeatMark token={scene.mark(paid.to ?? 0)} />
      </p>
    )
  );
}

function Cheer() {
  const { scene, director } = usePlay();
  const won = director.cheer.value;
  return (
    won && (
      <div key={keyOf(won)} class="cheer" aria-hidden="true">
        <Cup />
        <strong>{t("board-lifts", { name: scene.name(won.seat) })}</strong>
      </div>
    )
  );
}

/** The board with its stage alive. `children` stand beside the deed, where there is room; `cover` hides both. */
export function Stage({ children, cover }: { children?: ComponentChildren; cover?: ComponentChildren }) {
  const play = usePlay();
  const { scene, director, looking } = play;
  const { turn, dice, pending } = scene.view;
  const travelling = director.travelling.value;
  const here = travelling[turn] ?? scene.player(turn).at;
  // Beside a decision something always stands, so that the decision stays where it is.
  const spot =
    spotOf(play) ?? (children ? ({ kind: "square", square: scene.player(turn).at } as const) : null);
  const roll = director.roll.value;
  const faces = (director.playing.value && roll?.dice) || dice;
  const board = { scene, travelling, current: looking.value ?? (pending ? here : null), onTap: play.look };
  const odds = play.panel.value?.kind === "odds" && play.odds.value;
  if (cover)
    return (
      <Board {...board} heat={odds ? heatOf(scene, odds) : undefined}>
        {cover}
      </Board>
    );
  return (
    <Board {...board}>
      <div class="stage-dice" data-alone={!spot || undefined} hidden={spot?.kind === "match" && !children}>
        {faces.length > 0 && <Dice key={roll && keyOf(roll)} faces={faces} />}
        {faces.length === 0 && !spot && <Logo size={96} />}
      </div>
      {(spot || children) && (
        <div class="stage-row">
          <div class="stage-spot" data-away={director.playing.value && !director.spot.value ? "" : undefined}>
            {spot && <Shown spot={spot} />}
          </div>
          {children}
        </div>
      )}
      <Toll />
      <Cheer />
    </Board>
  );
}
