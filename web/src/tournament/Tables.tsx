import type { ComponentChildren } from "preact";
import { briefNumber, formatNumber, t } from "../i18n";
import type { RoundTable, TournamentInfo } from "../transport";
import { SeatMark } from "../ui";
import { Name } from "./Standings";
import { sayPoints } from "./words";

interface Props {
  info: TournamentInfo;
  /** This counts from 0. */
  round: number;
  /** This gives the buttons under a table. */
  tools?: (table: RoundTable) => ComponentChildren;
}

function Seat({ info, table, seat }: { info: TournamentInfo; table: RoundTable; seat: number }) {
  const [live, place, points] = [table.live?.[seat], table.places?.[seat], table.points?.[seat]];
  return (
    <li data-seat={seat} data-won={place === 1}>
      <span class="cup-place">
        {place ? formatNumber(place) : live && <SeatMark mark={live.mark} size={16} />}
      </span>
      <Name info={info} index={table.entrants[seat] ?? -1} />
      {live?.away && !live.out && <span class="chip cup-now">{t("cup-is-away")}</span>}
      {live && <small>{live.out ? t("cup-is-out") : briefNumber(live.worth)}</small>}
      {points !== undefined && <b dir="ltr">+{sayPoints(points)}</b>}
    </li>
  );
}

/** Shows a round's tables, each with its players in the order of their places so far. */
export function Tables({ info, round, tools }: Props) {
  const placeAt = (table: RoundTable, seat: number) => table.places?.[seat] ?? table.live?.[seat]?.place ?? 0;
  return (
    <div class="cup-tables">
      {info.rounds[round]?.map((table, index) => (
        <section key={table.id} class="cup-table" data-table={table.id} data-done={table.places !== null}>
          <header>
            <h2>{round < info.round_count ? t("cup-table", { number: index + 1 }) : t("cup-final")}</h2>
            {table.places && (
              <span class="chip">{t(table.corrected ? "cup-is-corrected" : "cup-is-done")}</span>
            )}
          </header>
          <ol>
            {[...table.entrants.keys()]
              .sort((a, b) => placeAt(table, a) - placeAt(table, b))
              .map((seat) => (
                <Seat key={seat} info={info} table={table} seat={seat} />
              ))}
          </ol>
          {tools && <footer>{tools(table)}</footer>}
        </section>
      ))}
    </div>
  );
}
