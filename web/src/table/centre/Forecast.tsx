import { formatPercent, t } from "../../i18n";
import type { Landing } from "../../transport";
import { SeatMark } from "../../ui";
import { type Danger, dangerOf } from "../board/danger";
import { StepsChip } from "../board/Reach";
import type { Snapshot } from "../snapshot";
import "./forecast.css";

const MOST_PRESSING_FIRST: Danger[] = ["steep", "costly", "held", "gain", "sale", "safe"];

function sayOutcome(snapshot: Snapshot, { square, cash, held }: Landing): string {
  const { kind, price = 0 } = snapshot.square(square);
  const deed = snapshot.deed(square);
  if (cash) return `${deed?.times ? "≈" : ""}${snapshot.briefSigned(cash)}`;
  if (held) return t(`reach-held-${snapshot.edition.game}`);
  if (deed?.owner === null) return t("reach-sale", { amount: snapshot.brief(price) });
  if (deed) return t(deed.owner === snapshot.view.turn ? "reach-own" : "reach-no-rent");
  return kind === "card" || kind === "cup" ? t(`reach-${kind}`) : "";
}

/** Lists where the player's roll can lead. With room for fewer `rows`, it keeps those that matter most. */
export function Forecast({ snapshot, rows }: { snapshot: Snapshot; rows: number }) {
  const { reach = [] } = snapshot.view;
  const rank = (landing: Landing) => MOST_PRESSING_FIRST.indexOf(dangerOf(snapshot, landing));
  const kept = [...reach].sort((a, b) => rank(a) - rank(b) || a.cash - b.cash || b.chance - a.chance);
  const risk = reach.reduce((sum, { cash, chance }) => sum + (cash < 0 ? chance : 0), 0);
  return (
    <article class="forecast">
      <header>
        <h2>{t("reach-title")}</h2>
        <p>{risk ? t("reach-risk", { chance: formatPercent(risk) }) : t("reach-no-risk")}</p>
      </header>
      <ul>
        {reach
          .filter((landing) => kept.indexOf(landing) < rows)
          .map((landing) => {
            const owner = snapshot.owner(landing.square);
            return (
              <li key={landing.steps} data-landing={landing.square}>
                <StepsChip snapshot={snapshot} landing={landing} />
                <span class="forecast-name">
                  <bdi>{snapshot.shortTitle(landing.square)}</bdi>
                  {owner !== null && <SeatMark mark={snapshot.mark(owner)} />}
                </span>
                <span class={landing.cash < 0 ? "loss" : landing.cash > 0 ? "gain" : "muted"}>
                  {sayOutcome(snapshot, landing)}
                </span>
                <small>{formatPercent(landing.chance)}</small>
              </li>
            );
          })}
      </ul>
    </article>
  );
}
