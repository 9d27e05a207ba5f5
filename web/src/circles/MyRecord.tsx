import { useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { linkTo } from "../app/router";
import { formatNumber, t } from "../i18n";
import type { Me } from "../transport";
import { Button, Row } from "../ui";
import { Section } from "./parts";
import { RatingChart } from "./RatingChart";
import { sayDay, sayRating } from "./words";

const SHOWN_AT_FIRST = 4;

/** Shows a player's ratings, their record against each bot level and their latest games. */
export function MyRecord({ me: { ratings, bots, history, games } }: { me: Me }) {
  const [all, setAll] = useState(false);
  if (games === 0) return <p class="circle-empty">{t("me-no-games")}</p>;
  const levels = [...new Set([...(catalog.value?.bots ?? []), ...Object.keys(bots)])];
  return (
    <>
      {Object.entries(ratings).map(([game, rating]) => {
        const played = history.filter((each) => each.game === game).reverse();
        return (
          <Section key={game} title={t("me-rating", { game: t(`game-${game}`), rating: sayRating(rating) })}>
            {played.length > 0 && <RatingChart games={played} fromStart={history.length === games} />}
          </Section>
        );
      })}
      <Section title={t("me-bots")}>
        <ul class="rows" data-bots>
          {levels.map((level) => {
            const met = bots[level];
            return (
              <li key={level} class="circle-line">
                <strong class="circle-who">{t(`level-${level}`)}</strong>
                <span class={met ? "" : "muted"}>
                  {met
                    ? t("circle-ahead-and-behind", {
                        ahead: formatNumber(met.ahead),
                        behind: formatNumber(met.behind),
                      })
                    : t("me-not-met")}
                </span>
              </li>
            );
          })}
        </ul>
      </Section>
      <Section title={t("me-games")}>
        <div class="rows">
          {history
            .slice(0, all ? undefined : SHOWN_AT_FIRST)
            .map(({ table, game, ended, place, players }) => (
              <Row
                key={table}
                name="past-game"
                icon={place === 1 ? "cup" : "dice"}
                title={t("me-place", { place, players })}
                note={t("circle-game-on", { game: t(`game-${game}`), date: sayDay(ended) })}
                href={linkTo(`/t/${table}/review`)}
              />
            ))}
          {!all && history.length > SHOWN_AT_FIRST && (
            <Button kind="quiet" onClick={() => setAll(true)}>
              {t("circle-earlier")}
            </Button>
          )}
        </div>
      </Section>
    </>
  );
}
