import { boardsOf, gameInfo, mostPlayers } from "../app/catalog";
import { DEFAULT_GAME, GAMES } from "../app/games";
import { t } from "../i18n";
import { botNames, myName } from "../lobby/names";
import { presetOf, type Rules } from "../lobby/options";
import { PACES } from "../lobby/SettingControls";
import { myMark } from "../lobby/TokenPicker";
import type { GameInfo, GameName, NewTable, Pace, Preset } from "../transport";
import { stored } from "../ui";

/** The first page remembers these choices, so that the next game is one tap away. */
export const game = stored<GameName>("game", DEFAULT_GAME, (name) => GAMES.includes(name as GameName));
export const board = stored("board", "");
export const botCount = stored("bots", 3, (count) => Number.isInteger(count) && Number(count) > 0);
export const botLevel = stored("level", "medium");
const preset = stored<Preset["id"]>("preset", "book");
export const pace = stored<Pace>("pace", "normal", (value) => PACES.includes(value as Pace));
/** Rules that were changed by hand belong to one game, and take the place of the preset there. */
const ownRules = stored<Partial<Record<GameName, Rules>>>("rules", {}, (all) =>
  Object.values(all as object).every((rules) => rules?.options && rules.minutes !== undefined),
);

export function chosenRules(info: GameInfo): Rules {
  const chosen = ownRules.value[info.game] ?? info.presets.find(({ id }) => id === preset.value);
  return { options: chosen?.options ?? {}, minutes: chosen?.minutes ?? null };
}

export function chooseRules(info: GameInfo, rules: Rules): void {
  const { [info.game]: _, ...others } = ownRules.value;
  const same = presetOf(info, rules);
  if (same) preset.value = same.id;
  ownRules.value = same ? others : { ...others, [info.game]: rules };
}

/** Gives the chosen board if it belongs to the chosen game, and otherwise the language's default board. */
export function edition(): string {
  const ids = boardsOf(game.value).map(({ id }) => id);
  const usual = t(`home-board-${game.value}`);
  return [board.value, usual].find((id) => ids.includes(id)) ?? ids[0] ?? usual;
}

const playerName = () => myName.value || t("home-guest");

export function tableOfBots(): NewTable {
  const info = gameInfo(game.value);
  const bots = botNames([playerName()]).slice(0, Math.min(botCount.value, mostPlayers() - 1));
  return {
    edition: edition(),
    ...(info && chosenRules(info)),
    pace: pace.value,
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
