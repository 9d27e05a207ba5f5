import { useMemo, useState } from "preact/hooks";
import type { Edition, View } from "../transport";
import { Logo } from "../ui";
import { Board } from "./board/Board";
import { Scene } from "./scene";
import { DeedCard } from "./stage/DeedCard";
import "./stage/stage.css";

/** A board with nobody on it yet. */
function unplayed(edition: Edition): Scene {
  const priced = edition.squares.flatMap(({ price }, index) => (price === undefined ? [] : [index]));
  const deeds = Object.fromEntries(priced.map((index) => [index, { owner: null }]));
  return new Scene(edition, { players: [], options: {}, deeds } as unknown as View, [], null);
}

/** An edition's board outside any game, as wide as its parent. A tap shows a square's deed. */
export function Preview({ edition }: { edition: Edition }) {
  const scene = useMemo(() => unplayed(edition), [edition]);
  const [tapped, setTapped] = useState<number | null>(null);
  const shown = tapped !== null && tapped < edition.squares.length ? tapped : null;
  return (
    <Board scene={scene} current={shown} onTap={setTapped}>
      {shown === null ? <Logo size={96} /> : <DeedCard key={shown} scene={scene} index={shown} />}
    </Board>
  );
}
