import { formatList, t } from "../../i18n";
import { sayEntry } from "../centre/DeedCard";
import { useController } from "../controller";
import { Cup, PlayerName } from "../Symbols";
import { Panel } from "./Panel";

/** Lists the cups, with who holds each, what it pays, and which of this seat's clubs may enter. */
export function Cups() {
  const { snapshot, me } = useController();
  const { cups = {}, cups_to_win = 0 } = snapshot.view;
  return (
    <Panel title={t("table-tab-cups")}>
      <p class="muted">{t("holdings-about-cups", { count: cups_to_win })}</p>
      <ul class="deed-rows">
        {Object.entries(cups).map(([key, { holder, clubs }]) => {
          const index = Number(key);
          const { prize = 0, fee = 0 } = snapshot.square(index);
          const mine = clubs.filter((club) => me !== null && snapshot.owner(club) === me);
          const names = formatList(mine.map((club) => snapshot.shortTitle(club)));
          return (
            <li key={key} class="deed-row">
              <Cup empty={holder === null} />
              <span class="deed-row-words">
                <b>{snapshot.title(index)}</b>
                <small>{t("deed-stakes", { prize: snapshot.money(prize), fee: snapshot.money(fee) })}</small>
                {names ? (
                  <small class="gain">{t("holdings-eligible", { clubs: names })}</small>
                ) : (
                  <small>{sayEntry(snapshot, index)}</small>
                )}
              </span>
              {holder !== null && <PlayerName snapshot={snapshot} seat={holder} />}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
