import { SeatMark } from "../../ui";
import type { Snapshot } from "../snapshot";
import type { Place, Point, Ring } from "./ring";
import { spreadPins } from "./spread-pins";

export interface Pin extends Point {
  seat: number;
  /** The pin points at this square, from this angle. */
  at: number;
  angle: number;
  held: boolean;
}

/** A token in Jail stands inside the square, along its top. */
function inside(place: Place, nth: number, count: number): Point {
  return {
    x: place.x + (place.width * (nth + 1)) / (count + 1),
    y: place.y + Math.min(4.5, place.height / 2),
  };
}

/** Places each token. `moving` gives, by seat, the square that a moving one has reached so far. */
export function placePins(
  snapshot: Snapshot,
  { places, depth }: Ring,
  moving: Readonly<Record<number, number>>,
): Pin[] {
  const tokens = snapshot.view.players.flatMap((player, seat) => {
    const held = Boolean(player.jail || player.benched) && !(seat in moving);
    return player.out ? [] : [{ seat, held, at: moving[seat] ?? player.at }];
  });
  const prisoners = tokens.filter(({ held }) => held);
  const free = tokens.filter(({ held }) => !held);
  const spots = spreadPins(
    free.map(({ at }) => (places[at] as Place).pin),
    depth,
  );
  return tokens.map((token) => {
    const place = places[token.at] as Place;
    const spot = token.held
      ? inside(place, prisoners.indexOf(token), prisoners.length)
      : (spots[free.indexOf(token)] as Point);
    return { ...token, ...spot, angle: place.pin.angle };
  });
}

export function Pins({ snapshot, pins }: { snapshot: Snapshot; pins: Pin[] }) {
  return (
    <div class="pins" aria-hidden="true">
      {pins.map(({ seat, held, at, x, y, angle }) => (
        <div
          key={seat}
          class="pin"
          data-pin={seat}
          data-at={at}
          data-held={held || undefined}
          data-turn={seat === snapshot.view.turn || undefined}
          style={{ "--x": x, "--y": y, "--angle": `${angle + 45}deg` }}
        >
          {/* The key makes a new element on each square, which restarts the hop. */}
          <div class="pin-body" key={at}>
            <SeatMark mark={snapshot.mark(seat)} />
          </div>
        </div>
      ))}
    </div>
  );
}
