import { SeatMark } from "../ui";

/** Lists the players on one line. */
export function Roster({ players }: { players: readonly { name: string; mark: number }[] }) {
  return (
    <small class="roster">
      {players.map(({ name, mark }) => (
        <span key={mark}>
          <SeatMark mark={mark} size={12} /> <bdi>{name}</bdi>
        </span>
      ))}
    </small>
  );
}
