import { formatNumber } from "../../i18n";
import type { Landing } from "../../transport";
import type { Snapshot } from "../snapshot";
import { dangerOf } from "./danger";
import type { Place, Point } from "./ring";
import { spreadPins } from "./spread-pins";
import "./reach.css";

/** The chips stand closer to the squares, and to each other, than the pins do. */
const CHIP_LANE = { inset: 2.3, gap: 4.2 };
/** A chip moves this far along its square where a token stands, so that both show. */
const PAST_A_PIN = 3.4;

/** Shows the throw that leads to a square, in the colour of its danger. */
export function StepsChip({ snapshot, landing, at }: { snapshot: Snapshot; landing: Landing; at?: Point }) {
  return (
    <b
      class="steps"
      data-danger={dangerOf(snapshot, landing)}
      style={at && { left: `${at.x}%`, top: `${at.y}%` }}
    >
      {formatNumber(landing.steps)}
    </b>
  );
}

interface Props {
  snapshot: Snapshot;
  reach: readonly Landing[];
  places: Place[];
  depth: number;
}

/** Puts a chip beside each square that the roll can reach. */
export function Reach({ snapshot, reach, places, depth }: Props) {
  const pinned = snapshot.view.players.flatMap(({ at, out, jail, benched }) =>
    out || jail || benched ? [] : at,
  );
  const spots = spreadPins(
    reach.map(({ square }) => ({
      ...(places[square] as Place).pin,
      nudge: pinned.includes(square) ? PAST_A_PIN : 0,
    })),
    depth,
    CHIP_LANE,
  );
  return (
    <div class="reach" aria-hidden="true">
      {reach.map((landing, nth) => (
        <StepsChip key={landing.square} snapshot={snapshot} landing={landing} at={spots[nth]} />
      ))}
    </div>
  );
}
