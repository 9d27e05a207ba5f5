import { t } from "../../i18n";
import { SeatMark } from "../../ui";
import { inUnits } from "../money-steps";
import type { Snapshot } from "../snapshot";
import "./fortunes.css";

/** Compares what the players who are still in are worth, the richest first. */
export function Fortunes({ snapshot }: { snapshot: Snapshot }) {
  const players = snapshot.view.players
    .flatMap(({ out, worth, name }, seat) => (out ? [] : [{ seat, worth, name }]))
    .sort((a, b) => b.worth - a.worth);
  const most = players[0]?.worth || 1;
  return (
    <div class="fortunes" data-many={players.length > 4 || undefined}>
      <figure>
        <figcaption>{t("board-fortunes")}</figcaption>
        <ol>
          {players.map(({ seat, worth, name }) => (
            <li key={seat} style={{ "--share": worth / most, ...snapshot.seatColours(seat) }}>
              <SeatMark mark={snapshot.mark(seat)} />
              <span class="sr-only">{name}</span>
              <b>{inUnits(snapshot.edition, worth)}</b>
            </li>
          ))}
        </ol>
      </figure>
    </div>
  );
}
