import { SeatMark } from "../../ui";
import type { Snapshot } from "../snapshot";
import type { Place, Point } from "./ring";
import { spreadPins } from "./spread-pins";

interface Props {
  snapshot: Snapshot;
  places: Place[];
  depth: number;
  /** This gives, by seat, the square that a moving token has reached so far. */
  movingTokens: Readonly<Record<number, number>>;
}

/** A token in Jail stands inside the square, along its top. */
function inside(place: Place, nth: number, count: number): Point {
  return {
    x: place.x + (place.width * (nth + 1)) / (count + 1),
    y: place.y + Math.min(4.5, place.height / 2),
  };
}

export function Pins({ snapshot, places, depth, movingTokens }: Props) {
  const pins = snapshot.view.players.flatMap((player, seat) => {
    const held = Boolean(player.jail || player.benched) && !(seat in movingTokens);
    return player.out ? [] : [{ seat, held, at: movingTokens[seat] ?? player.at }];
  });
  const prisoners = pins.filter(({ held }) => held);
  const free = pins.filter(({ held }) => !held);
  const spots = spreadPins(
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
          : (spots[free.indexOf(pin)] as Point);
        return (
          <div
            key={seat}
            class="pin"
            data-pin={seat}
            data-at={at}
            data-held={held || undefined}
            data-turn={seat === snapshot.view.turn || undefined}
            style={{ "--x": x, "--y": y, "--angle": `${place.pin.angle + 45}deg` }}
          >
            {/* The key makes a new element on each square, which restarts the hop. */}
            <div class="pin-body" key={at}>
              <SeatMark mark={snapshot.mark(seat)} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
