import { signal } from "@preact/signals";
import { localName, t } from "../i18n";
import { type Catalog, type GameInfo, type GameName, transport, type Words } from "../transport";

const RETRY_MS = 3000;

/** This lists the boards, options and bot levels. It is null until it has loaded. */
export const catalog = signal<Catalog | null>(null);

export async function loadCatalog(): Promise<void> {
  const answer = await transport.catalog();
  if (answer.ok) catalog.value = answer.value;
  else setTimeout(loadCatalog, RETRY_MS);
}

/** Until the catalog arrives these limits let anything through, and the table refuses what breaks them. */
export const fewestPlayers = () => catalog.value?.fewest_players ?? 0;
export const mostPlayers = () => catalog.value?.most_players ?? Number.POSITIVE_INFINITY;

export const boardsOf = (game: GameName) =>
  catalog.value?.editions.filter((edition) => edition.game === game) ?? [];

export const gameInfo = (game: GameName): GameInfo | undefined =>
  catalog.value?.games.find((info) => info.game === game);

/** Gives a title such as "Monopoly, Tehran", or the game's name alone if it has only one board. */
export function boardTitle(game: GameName, board: Words | undefined): string {
  const name = t(`game-${game}`);
  const only = boardsOf(game).length <= 1 && localName(boardsOf(game)[0]?.name) === localName(board);
  return only || !board ? name : t("app-board-title", { game: name, board: localName(board) });
}
