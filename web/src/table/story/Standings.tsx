import { formatNumber, t } from "../../i18n";
import { useController } from "../controller";
import { withoutUndone } from "../log/entries";
import { Cup, PlayerName } from "../Symbols";

/** Ranks the winners first, then those still in by cups and worth, then the rest by how long they lasted. */
export function Standings() {
  const { snapshot, session } = useController();
  const { players, winners } = snapshot.view;
  const events = withoutUndone(session.knownLog.value).flatMap((entry) => entry.events);
  const gone = events.filter(({ code }) => code === "went_out").map(({ seat }) => seat);
  const rank = (seat: number) => {
    const { out, cups = [], worth } = snapshot.player(seat);
    return [Number(winners.includes(seat)), Number(!out), cups.length, worth, gone.indexOf(seat)];
  };
  const ahead = (a: number, b: number) =>
    rank(b)
      .map((n, nth) => n - (rank(a)[nth] ?? 0))
      .find(Boolean) ?? 0;
  const seats = [...players.keys()].sort(ahead);
  const placeOf = (seat: number) =>
    winners.includes(seat) ? 1 : seats.findIndex((other) => ahead(other, seat) === 0) + 1;
  return (
    <ol class="table-card standings">
      {seats.map((seat) => {
        const { out, cups = [], worth } = snapshot.player(seat);
        return (
          <li key={seat} data-winner={winners.includes(seat) || undefined}>
            <b>{formatNumber(placeOf(seat))}</b>
            <PlayerName snapshot={snapshot} seat={seat} />
            {cups.length > 0 && (
              <span role="img" aria-label={t("story-cups", { count: cups.length })}>
                {cups.map((cup) => (
                  <Cup key={cup} />
                ))}
              </span>
            )}
            <b>{out ? t("table-is-out") : snapshot.figure(worth)}</b>
          </li>
        );
      })}
    </ol>
  );
}
