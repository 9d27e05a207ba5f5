import { gameInfo } from "../app/catalog";
import { figure, formatList, formatPercent, money, t } from "../i18n";
import type { Session } from "../session";
import type { Amounts, Edition, GameInfo, OptionInfo, Preset, TableInfo, TableSettings } from "../transport";

export type Rules = Pick<TableSettings, "options" | "minutes">;
type Value = boolean | number;
/** A game's options, and at a table the edition whose money they count in. */
type Options = GameInfo & { edition?: Edition };

/** Medians of simulated games vary by about this much, so a smaller change is not reported. */
const NOTICEABLE = 0.05;

export const settingOf = (option: OptionInfo, { options }: Rules): Value =>
  options[option.name] ?? option.default;

/** Gives the game's options, with those that are money scaled to this board's amounts. */
export function optionsAt(session: Session, { game }: TableInfo): Options | undefined {
  const info = gameInfo(game);
  const edition = session.edition.value ?? undefined;
  const amounts = edition?.amounts;
  const fitted = (option: OptionInfo) => {
    const amount = option.money && amounts?.[option.name as keyof Amounts];
    if (typeof amount !== "number") return option;
    const note = amounts?.note ?? 1;
    const scaled = (value: number) => Math.round((value * amount) / Number(option.default) / note) * note;
    return {
      ...option,
      default: amount,
      values: amount ? [...new Set(option.values?.map(scaled))] : option.values,
    };
  };
  return info && { ...info, edition, options: info.options.map(fitted) };
}

/**
 * Sets one option. Turning it on turns on the one it needs, and turning it off turns off any that
 * need it.
 */
export function withOption(
  info: GameInfo,
  { options }: Rules,
  option: OptionInfo,
  value: Value,
): Rules["options"] {
  const next = { ...options, [option.name]: value };
  if (value === option.default) delete next[option.name];
  if (option.needs && value) next[option.needs] = true;
  if (!value) for (const { name, needs } of info.options) if (needs === option.name) delete next[name];
  return next;
}

/** Finds the preset that has exactly these rules, if there is one. */
export function presetOf(info: GameInfo, rules: Rules): Preset | undefined {
  return info.presets.find(
    (preset) =>
      preset.minutes === rules.minutes &&
      info.options.every((option) => settingOf(option, preset) === settingOf(option, rules)),
  );
}

/** Words an option's value for a sentence, or `alone` for a button. */
export function valueName(info: Options, option: OptionInfo, value: number, alone = false): string {
  return option.money
    ? (alone ? figure : money)(value, info.edition ?? info.game)
    : t("option-count", { count: value });
}

/** Describes each setting that differs from the rule book, in a few words. */
function changes(info: GameInfo, rules: Rules): string[] {
  const changed = info.options.flatMap((option) => {
    const [value, name] = [settingOf(option, rules), t(`option-${option.name}`)];
    if (value === option.default) return [];
    if (typeof value === "number")
      return t("option-with-value", { name, value: valueName(info, option, value) });
    return value ? name : t("option-turned-off", { name });
  });
  return rules.minutes === null ? changed : [...changed, t("option-limit", { minutes: rules.minutes })];
}

export function describeRules(info: GameInfo, rules: Rules): string {
  const listed = changes(info, rules);
  return listed.length ? formatList(listed) : t("preset-book-note");
}

/** Describes the settings beside the rules that bind a player: the decision clocks, and hints. */
export function describeLimits({
  decision_seconds,
  auction_seconds,
  hints,
  banker,
}: TableSettings): string[] {
  const limits: string[] = [];
  if (decision_seconds !== null && !banker) {
    limits.push(t("room-summary-decision", { seconds: decision_seconds }));
    if (auction_seconds < decision_seconds) limits.push(t("room-summary-bid", { seconds: auction_seconds }));
  }
  return hints ? limits : [...limits, t("room-summary-no-hints")];
}

export function rulesLine(session: Session, table: TableInfo): string {
  const info = optionsAt(session, table);
  if (!info) return "";
  const parts = [describeRules(info, table.settings), ...describeLimits(table.settings)];
  return parts.join(t("room-summary-separator"));
}

/** Says what this value does to a game's length, or gives "" if it was never simulated. */
export function lengthLine(info: GameInfo, option: OptionInfo, value: Value): string {
  const turns = option.turns[String(value)];
  if (turns === undefined) return "";
  const change = turns / info.turns - 1;
  if (Math.abs(change) < NOTICEABLE) return t("option-length-same", { turns });
  const args = { percent: formatPercent(Math.abs(change)), turns, usual: info.turns };
  return t(change < 0 ? "option-length-shorter" : "option-length-longer", args);
}
