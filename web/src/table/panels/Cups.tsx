import { formatList, t } from "../../i18n";
import { Cup, Who } from "../Marks";
import { usePlay } from "../play";
import { sayEntry } from "../stage/DeedCard";
import { Panel } from "./Panel";

/** Every cup: who holds it, what it pays, and which of this seat's clubs may enter. */
export function Cups() {
  const { scene, me } = usePlay();
  const { cups = {}, cups_to_win = 0 } = scene.view;
  return (
    <Panel title={t("table-tab-cups")}>
      <p class="muted">{t("estate-about-cups", { count: cups_to_win })}</p>
      <ul class="deed-rows">
        {Object.entries(cups).map(([key, { holder, clubs }]) => {
          const index = Number(key);
          const { prize = 0, fee = 0 } = scene.square(index);
          const mine = clubs.filter((club) => me !== null && scene.owner(club) === me);
          const names = formatList(mine.map((club) => scene.shortTitle(club)));
          return (
            <li key={key} class="deed-row">
              <Cup empty={holder === null} />
              <span class="deed-row-words">
                <b>{scene.title(index)}</b>
                <small>{t("deed-stakes", { prize: scene.money(prize), fee: scene.money(fee) })}</small>
                {names ? (
                  <small class="gain">{t("estate-eligible", { clubs: names })}</small>
                ) : (
                  <small>{sayEntry(scene, index)}</small>
                )}
              </span>
              {holder !== null && <Who scene={scene} seat={holder} />}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
