import { boardsOf, gameInfo, mostPlayers } from "../app/catalog";
import { DEFAULT_GAME, GAMES } from "../app/games";
import { t } from "../i18n";
import { botNames, myName } from "../lobby/names";
import { myMark } from "../lobby/TokenPicker";
import type { GameName, NewTable, Preset } from "../transport";
import { stored } from "../ui";

/** The first page remembers these choices, so that the next game is one tap away. */
export const game = stored<GameName>("game", DEFAULT_GAME, (name) => GAMES.includes(name as GameName));
export const board = stored("board", "");
export const botCount = stored("bots", 3, (count) => Number.isInteger(count) && Number(count) > 0);
export const botLevel = stored("level", "medium");
export const preset = stored<Preset["id"]>("preset", "book");

/** Gives the chosen board if it belongs to the chosen game, and otherwise the language's default board. */
export function edition(): string {
  const ids = boardsOf(game.value).map(({ id }) => id);
  const usual = t(`home-board-${game.value}`);
  return [board.value, usual].find((id) => ids.includes(id)) ?? ids[0] ?? usual;
}

const playerName = () => myName.value || t("home-guest");

export function tableOfBots(): NewTable {
  const rules = gameInfo(game.value)?.presets.find(({ id }) => id === preset.value);
  const bots = botNames([playerName()]).slice(0, Math.min(botCount.value, mostPlayers() - 1));
  return {
    edition: edition(),
    options: rules?.options,
    minutes: rules?.minutes,
    seats: [
      { name: playerName(), mark: myMark.value },
      ...bots.map((name) => ({ name, bot: botLevel.value })),
    ],
  };
}

/** Describes a new lobby, in which this device's owner is seated if their name is known. */
export function lobby(settings: Partial<NewTable> = {}): NewTable {
  return {
    edition: edition(),
    lobby: true,
    seats: myName.value ? [{ name: myName.value, mark: myMark.value }] : [],
    ...settings,
  };
}
