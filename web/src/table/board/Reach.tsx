import { formatNumber } from "../../i18n";
import type { Landing } from "../../transport";
import type { Snapshot } from "../snapshot";
import { dangerOf } from "./danger";
import type { Place, Point } from "./ring";
import { spreadPins } from "./spread-pins";
import "./reach.css";

/** The chips stand closer to the squares, and to each other, than the pins do. */
const CHIP_LANE = { inset: 2.3, gap: 4.2 };
/** A chip that would stand this near a pin moves onto the edge of its square. */
const TOO_NEAR = 4.2;
const SQUARES_EDGE = { inset: -0.3, gap: 4.2 };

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
  pins: readonly Point[];
}

/** Puts a chip beside each square that the roll can reach. */
export function Reach({ snapshot, reach, places, depth, pins }: Props) {
  const points = reach.map(({ square }) => (places[square] as Place).pin);
  const onEdge = spreadPins(points, depth, SQUARES_EDGE);
  const spots = spreadPins(points, depth, CHIP_LANE).map((spot, nth) =>
    pins.some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < TOO_NEAR) ? onEdge[nth] : spot,
  );
  return (
    <div class="reach" aria-hidden="true">
      {reach.map((landing, nth) => (
        <StepsChip key={landing.square} snapshot={snapshot} landing={landing} at={spots[nth]} />
      ))}
    </div>
  );
}
