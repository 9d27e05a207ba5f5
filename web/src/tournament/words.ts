import { boardTitle } from "../app/catalog";
import { formatNumber, t } from "../i18n";
import type { RoundTable, TournamentInfo } from "../transport";

export const titleOf = ({ name }: { name: string | null }) => name ?? t("home-cup");

export const nameOf = (info: TournamentInfo, entrant: number) => info.entrants[entrant]?.name ?? "";

export const sayPoints = (points: number) => formatNumber(Math.round(100 * points) / 100);

/** `index` counts from 0. */
export const sayRound = (info: TournamentInfo, index: number) =>
  index < info.round_count ? t("cup-round", { number: index + 1 }) : t("cup-final");

/** Names a table by its round and its number. */
export function sayTable(info: TournamentInfo, { id }: RoundTable): string {
  const index = info.rounds.findIndex((tables) => tables.some((table) => table.id === id));
  const number = 1 + (info.rounds[index]?.findIndex((table) => table.id === id) ?? 0);
  if (index >= info.round_count) return t("cup-final");
  return [sayRound(info, index), t("cup-table", { number })].join(t("table-comma"));
}

export function sayStage(info: TournamentInfo): string {
  const number = info.rounds.length;
  if (info.phase === "lobby") return t("cup-not-started");
  if (info.phase === "over") return t("cup-champion", { count: info.winners.length });
  if (info.phase === "between") return t("cup-round-over", { number });
  return number > info.round_count ? t("cup-final") : t("cup-round-of", { number, count: info.round_count });
}

export function sayTerms({ game, board, settings, ...info }: TournamentInfo): string {
  const parts = [
    boardTitle(game, board),
    t("cup-summary", { rounds: info.round_count, size: info.table_size }),
    info.final && t("cup-then-final"),
    settings.minutes && t("cup-minutes", { minutes: settings.minutes }),
  ];
  return parts.filter(Boolean).join(t("table-comma"));
}
