import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useWidth } from "../../ui";
import type { Heat } from "../odds/heat";
import type { Scene } from "../scene";
import { Pins } from "./Pins";
import { ring } from "./ring";
import { Square } from "./Square";
import "./board.css";

interface Props {
  scene: Scene;
  /** The square that is lit as "now". */
  current?: number | null;
  travelling?: Readonly<Record<number, number>>;
  /** Colours the squares by how often they are reached, in place of the tokens. */
  heat?: Heat[];
  onTap?: (index: number) => void;
  /** What stands on the stage. */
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

/** Draws what it is told and knows no rules. The ring is one stop for Tab; the arrow keys walk it. */
export function Board({ scene, current, travelling = {}, heat, onTap, children }: Props) {
  const size = scene.edition.squares.length;
  const { clockwise, hasPitch } = scene.style;
  const { depth, places } = useMemo(() => ring(size, clockwise), [size, clockwise]);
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
    <div ref={board} class="board" data-game={scene.edition.game} style={{ "--depth": `${depth}%` }}>
      <div role="toolbar" aria-label={t("board-squares")} onKeyDown={moveFocus}>
        {places.map((place, index) => (
          <Square
            key={index}
            {...{ scene, index, place, width, onTap }}
            heat={heat?.[index]}
            current={index === current}
            focusable={index === stop}
          />
        ))}
      </div>
      <div class="stage">
        {hasPitch && <Pitch />}
        {children}
      </div>
      {!heat && <Pins depth={depth} scene={scene} places={places} travelling={travelling} />}
    </div>
  );
}
