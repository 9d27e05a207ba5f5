import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Landing } from "../../transport";
import { useWidth } from "../../ui";
import type { Heat } from "../odds/heat";
import type { Snapshot } from "../snapshot";
import { Pins, placePins } from "./Pins";
import { Reach } from "./Reach";
import { ring } from "./ring";
import { Square } from "./Square";
import "./board.css";

interface Props {
  snapshot: Snapshot;
  /** This square is highlighted. */
  current?: number | null;
  movingTokens?: Readonly<Record<number, number>>;
  /** With this, the squares are coloured by how often they are reached, and the tokens are hidden. */
  heat?: Heat[];
  /** These are marked as the squares that the next roll can reach. */
  reach?: readonly Landing[];
  onTap?: (index: number) => void;
  /** These are drawn in the board's centre. */
  children?: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function Pitch() {
  return (
    <svg class="pitch" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M5 5h90v90H5zM5 50h90M29 5v15h42V5M40 5v6h20V5M29 95V80h42v15M40 95v-6h20v6M5 10a5 5 0 0 0 5-5M90 5a5 5 0 0 0 5 5M95 90a5 5 0 0 0-5 5M10 95a5 5 0 0 0-5-5" />
      <circle cx="50" cy="50" r="12" />
    </svg>
  );
}

/**
 * Draws what it is told and knows no rules. Tab stops once on the squares, and the arrow keys move
 * among them.
 */
export function Board({ snapshot, current, movingTokens = {}, heat, reach = [], onTap, children }: Props) {
  const size = snapshot.edition.squares.length;
  const { clockwise, hasPitch } = snapshot.style;
  const { depth, places } = useMemo(() => ring(size, clockwise), [size, clockwise]);
  const pins = placePins(snapshot, { depth, places }, movingTokens);
  const board = useRef<HTMLDivElement>(null);
  const width = useWidth(board);
  const [focused, setFocused] = useState<number | null>(null);
  const stop = focused ?? current ?? 0;

  const moveFocus = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.square);
    const next = (from + step + size) % size;
    setFocused(next);
    board.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  };

  return (
    <div
      ref={board}
      class="board"
      data-game={snapshot.edition.game}
      style={{ "--depth": `${depth}%`, "--u": `${width / 100}px` }}
    >
      <div role="toolbar" aria-label={t("board-squares")} onKeyDown={moveFocus}>
        {places.map((place, index) => (
          <Square
            key={index}
            {...{ snapshot, index, place, width, onTap }}
            heat={heat?.[index]}
            landing={reach.find(({ square }) => square === index)}
            current={index === current}
            focusable={index === stop}
          />
        ))}
      </div>
      <div class="centre">
        {hasPitch && <Pitch />}
        {children}
      </div>
      <Reach {...{ snapshot, reach, places, depth, pins }} />
      {!heat && width > 0 && <Pins snapshot={snapshot} pins={pins} />}
    </div>
  );
}
