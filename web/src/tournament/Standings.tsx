import { formatNumber, t } from "../i18n";
import type { EntrantInfo, StandingRow, TournamentInfo } from "../transport";
import { Icon, IconButton } from "../ui";
import { sayPoints } from "./words";

/** Shows an entrant's name, and whatever is unusual about them. */
export function Name({ info, index }: { info: TournamentInfo; index: number }) {
  const entrant = info.entrants[index];
  if (!entrant) return null;
  return (
    <span class="cup-name">
      <bdi>{entrant.name}</bdi>
      {index === info.you.entrant && <span class="chip cup-now">{t("cup-you")}</span>}
      {entrant.bot && (
        <>
          <Icon name="bot" size={16} />
          <span class="sr-only">{t("cup-is-bot")}</span>
        </>
      )}
      {entrant.replaced_by && <span class="chip">{t("cup-is-replaced")}</span>}
      {entrant.withdrawn && <span class="chip">{t("cup-is-withdrawn")}</span>}
    </span>
  );
}

interface Props {
  info: TournamentInfo;
  /** Only the organiser has this. */
  onManage?: (entrant: EntrantInfo) => void;
}

function Manage({ info, index, onManage }: Props & { index: number }) {
  const entrant = info.entrants[index];
  if (!onManage || !entrant) return null;
  const label = t("cup-manage", { name: entrant.name });
  return <IconButton icon="tune" label={label} data-do="manage" onClick={() => onManage(entrant)} />;
}

export function Entrants({ info, onManage }: Props) {
  if (info.entrants.length === 0) return <p class="muted">{t("cup-nobody")}</p>;
  return (
    <ul class="rows cup-entrants">
      {info.entrants.map(({ name }, index) => (
        <li key={name} class="cup-line" data-entrant={index}>
          <Name info={info} index={index} />
          <Manage info={info} index={index} onManage={onManage} />
        </li>
      ))}
    </ul>
  );
}

export function Standings({ info, rows = info.standings, onManage }: Props & { rows?: StandingRow[] }) {
  const scored = info.standings.some(({ points }) => points > 0);
  return (
    <table class="cup-standings">
      <thead>
        <tr>
          {["place", "name", "wins", "points"].map((column) => (
            <th key={column} scope="col">
              {t(`cup-column-${column}`)}
            </th>
          ))}
          {onManage && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, place, wins, points }) => (
          <tr key={entrant} data-entrant={entrant} data-final={scored && info.finalists.includes(entrant)}>
            <td>
              {info.winners.includes(entrant) ? <Icon name="cup" size={20} /> : null}
              <span class={info.winners.includes(entrant) ? "sr-only" : ""}>
                {scored ? formatNumber(place) : "–"}
              </span>
            </td>
            <th scope="row">
              <Name info={info} index={entrant} />
            </th>
            <td>{formatNumber(wins)}</td>
            <td class="cup-points">{sayPoints(points)}</td>
            {onManage && (
              <td>
                <Manage info={info} index={entrant} onManage={onManage} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
