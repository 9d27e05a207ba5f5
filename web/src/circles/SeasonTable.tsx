import { formatNumber, formatPercent, money, t } from "../i18n";
import type { CircleInfo, SeasonRecord } from "../transport";
import { Icon } from "../ui";
import { Section, Who } from "./parts";
import { memberOf, nameOf, sayDay, sayPlay, sayRating } from "./words";

interface Props {
  circle: CircleInfo;
  onMember: (member: number) => void;
}

function Standings({ circle, onMember }: Props) {
  const { lines } = circle.season;
  const game = lines.some(({ ratings }) => circle.game in ratings)
    ? circle.game
    : Object.keys(lines[0]?.ratings ?? {})[0];
  return (
    <table class="circle-table" data-standings>
      <thead>
        <tr>
          <th>
            <span class="sr-only">{t("circle-place")}</span>
          </th>
          <th>{t("circle-player")}</th>
          <th>{t("circle-games")}</th>
          <th>{t("circle-wins")}</th>
          <th>{t("circle-rating")}</th>
          <th>{t("circle-points")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ member, place, games, wins, points, ratings }) => {
          const rating = ratings[game ?? ""];
          return (
            <tr key={member} data-first={place === 1}>
              <td>{formatNumber(place)}</td>
              <th scope="row">
                <button type="button" data-member={member} onClick={() => onMember(member)}>
                  <Who who={memberOf(circle, member)} />
                </button>
              </th>
              <td>{formatNumber(games)}</td>
              <td>{formatNumber(wins)}</td>
              <td>{rating === undefined ? "–" : sayRating(rating)}</td>
              <td>{formatNumber(points)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function BestPlay({ circle }: { circle: CircleInfo }) {
  const lines = circle.season.lines.flatMap(({ member, play }) => (play === null ? [] : { member, play }));
  return (
    <Section title={t("circle-play")} note={t(lines.length ? "circle-play-note" : "circle-play-waiting")}>
      <ol class="rows" data-play>
        {lines
          .sort((a, b) => b.play - a.play)
          .map(({ member, play }) => (
            <li key={member} class="circle-line">
              <Who who={memberOf(circle, member)} />
              <strong>{sayPlay(play)}</strong>
            </li>
          ))}
      </ol>
    </Section>
  );
}

function sayRecord(circle: CircleInfo, { kind, member, value, game, currency }: SeasonRecord): string {
  const name = nameOf(memberOf(circle, member));
  if (kind === "comeback")
    return t("circle-comeback-by", { name, chance: formatPercent(Math.max(value, 0.01)) });
  // Only the size of a board's prices matters to the wording, and a rent stands in for them.
  const squares = [{ kind: "street", price: value / 10 }] as never;
  return t("circle-rent-by", { name, amount: money(value, { game, currency: currency ?? "", squares }) });
}

export function SeasonTable({ circle, onMember }: Props) {
  const { lines, records } = circle.season;
  if (lines.length === 0) return <p class="circle-empty">{t("circle-empty")}</p>;
  return (
    <>
      <div class="circle-section">
        <Standings circle={circle} onMember={onMember} />
        <small class="muted">{t("circle-points-note")}</small>
      </div>
      <BestPlay circle={circle} />
      {records.length > 0 && (
        <Section title={t("circle-records")}>
          <ul class="rows">
            {records.map((record) => (
              <li key={record.kind + record.game} class="row" data-record={record.kind}>
                <Icon name={record.kind === "rent" ? "flame" : "chart"} class="row-icon" />
                <span class="row-words">
                  <strong>{t(`circle-record-${record.kind}`)}</strong>
                  {sayRecord(circle, record)}
                  <small>
                    {t("circle-game-on", { game: t(`game-${record.game}`), date: sayDay(record.ended) })}
                  </small>
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
