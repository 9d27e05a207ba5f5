import { SeatMark } from "../../ui";
import type { Scene } from "../scene";
import { spread } from "./lane";
import type { Place, Point } from "./ring";

interface Props {
  scene: Scene;
  places: Place[];
  depth: number;
  /** Where a token that is still on its way stands for now. */
  travelling: Readonly<Record<number, number>>;
}

/** Prisoners stand in the square itself, along its top. */
function inside(place: Place, nth: number, count: number): Point {
  return {
    x: place.x + (place.width * (nth + 1)) / (count + 1),
    y: place.y + Math.min(4.5, place.height / 2),
  };
}

export function Pins({ scene, places, depth, travelling }: Props) {
  const pins = scene.view.players.flatMap((player, seat) => {
    const held = Boolean(player.jail || player.benched) && !(seat in travelling);
    return player.out ? [] : [{ seat, held, at: travelling[seat] ?? player.at }];
  });
  const prisoners = pins.filter(({ held }) => held);
  const free = pins.filter(({ held }) => !held);
  const lane = spread(
    free.map(({ at }) => (places[at] as Place).pin),
    depth,
  );
  return (
    <div class="pins" aria-hidden="true">
      {pins.map((pin) => {
        const { seat, held, at } = pin;
        const place = places[at] as Place;
        const { x, y } = held
          ? inside(place, prisoners.indexOf(pin), prisoners.length)
          : (lane[free.indexOf(pin)] as Point);
        return (
          <div
            key={seat}
            class="pin"
            data-pin={seat}
            data-at={at}
            data-held={held || undefined}
            data-turn={seat === scene.view.turn || undefined}
            style={{ translate: `${x}cqi ${y}cqi`, "--angle": `${place.pin.angle + 45}deg` }}
          >
            {/* A new element for each square, so that it hops anew. */}
            <div class="pin-body" key={at}>
              <SeatMark token={scene.mark(seat)} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
