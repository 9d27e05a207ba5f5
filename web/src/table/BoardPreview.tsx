import { useMemo, useState } from "preact/hooks";
import type { Edition, View } from "../transport";
import { Logo } from "../ui";
import { Board } from "./board/Board";
import { DeedCard } from "./centre/DeedCard";
import { Snapshot } from "./snapshot";
import "./centre/centre.css";

/** Makes a snapshot of a board with no players. */
export function unplayed(edition: Edition): Snapshot {
  const priced = edition.squares.flatMap(({ price }, index) => (price === undefined ? [] : [index]));
  const deeds = Object.fromEntries(priced.map((index) => [index, { owner: null }]));
  return new Snapshot(edition, { players: [], options: {}, deeds } as unknown as View, [], null);
}

/** Shows an edition's board outside any game, as wide as its parent. A tap shows a square's deed. */
export function BoardPreview({ edition }: { edition: Edition }) {
  const snapshot = useMemo(() => unplayed(edition), [edition]);
  const [tapped, setTapped] = useState<number | null>(null);
  const shown = tapped !== null && tapped < edition.squares.length ? tapped : null;
  return (
    <Board snapshot={snapshot} current={shown} onTap={setTapped}>
      {shown === null ? <Logo size={96} /> : <DeedCard key={shown} snapshot={snapshot} index={shown} />}
    </Board>
  );
}
