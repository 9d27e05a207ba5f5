import { formatNumber, t } from "../../i18n";
import type { GameEvent, LogEntry, MatchEntry } from "../../transport";
import { useController } from "../controller";
import { Cup, PlayerName } from "../Symbols";
import { Dice } from "./Die";
import "./match.css";

interface Scores {
  square: number;
  entrants: number[];
  entries: MatchEntry[];
  /** This holds the last roll of each entrant who rolled again after a tie. */
  replays: Map<number, number[]>;
  winner?: number | null;
}

const sum = (dice: number[]) => dice.reduce((total, face) => total + face, 0);

/** The last entry ends a match and takes it out of the view, so its result is read from the log. */
function lastScores(log: LogEntry[]): Scores | null {
  const all = log.flatMap((entry) => entry.events);
  const start = all.findLastIndex(({ code }) => code === "match_began");
  if (start < 0) return null;
  const of = (code: string) => all.slice(start).filter((event) => event.code === code);
  const entries = of("entered") as (GameEvent & MatchEntry)[];
  return {
    square: all[start]?.square ?? 0,
    entrants: entries.map(({ seat }) => seat),
    entries,
    replays: new Map(of("replayed").map(({ seat, dice = [] }) => [seat ?? 0, dice])),
    winner: of("cup_won")[0]?.seat,
  };
}

/** Shows every die of a cup match, and who leads. */
export function Match() {
  const { snapshot, session } = useController();
  const { pending } = snapshot.view;
  const scores: Scores | null =
    pending?.kind === "match"
      ? { square: 0, entrants: [], entries: [], ...pending, replays: new Map() }
      : lastScores(session.log.value);
  if (!scores) return null;
  const { square, entrants, entries, replays, winner } = scores;
  const { prize = 0, fee = 0 } = snapshot.square(square);
  const best = Math.max(...entries.map(({ dice }) => sum(dice)));
  return (
    <article class="match" data-crowded={entrants.length > 4 || undefined}>
      <header>
        <Cup />
        <div>
          <h2>{snapshot.title(square)}</h2>
          <p>{t("deed-stakes", { prize: snapshot.money(prize), fee: snapshot.money(fee) })}</p>
        </div>
      </header>
      <ol>
        {entrants.map((seat) => {
          const entry = entries.find((each) => each.seat === seat);
          const replay = replays.get(seat);
          const dice = replay ?? entry?.dice;
          const leads = typeof winner === "number" ? seat === winner : entry && sum(entry.dice) === best;
          const token = entry?.star && !replay ? entry.dice.length - 1 : -1;
          return (
            <li
              key={seat}
              data-now={snapshot.view.waiting.includes(seat) && pending?.kind === "match" ? "" : undefined}
            >
              <p>
                <PlayerName snapshot={snapshot} seat={seat} />
                <span class="match-club">
                  {entry && snapshot.shortTitle(entry.square)} {replay && t("board-replay")}
                </span>
              </p>
              {dice && <Dice faces={dice} kindOf={(nth) => (nth === token ? "star" : "white")} />}
              <strong class="match-total">
                {dice ? formatNumber(sum(dice)) : t("board-to-come")}
                {leads && <span class="now-chip">{t(seat === winner ? "board-wins" : "board-leads")}</span>}
              </strong>
            </li>
          );
        })}
      </ol>
    </article>
  );
}
