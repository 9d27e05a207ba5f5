import { boardsOf } from "../app/catalog";
import { GAMES } from "../app/games";
import { linkTo } from "../app/router";
import { t } from "../i18n";
import type { TableSheetProps } from "../room/props";
import type { GameInfo, GameName, OptionInfo } from "../transport";
import { Button, Icon, Labelled, Segmented, Sheet, Switch } from "../ui";
import { BoardPicker } from "./BoardPicker";
import { lengthLine, optionsAt, presetOf, type Rules, settingOf, valueName, withOption } from "./options";
import { Presets } from "./Presets";
import { BotPace, DecisionClocks, GameClock, Hints } from "./SettingControls";
import { type Change, useSettings } from "./useSettings";

export function Option(props: { info: GameInfo; option: OptionInfo; settings: Rules; change: Change }) {
  const { info, option, settings, change } = props;
  const value = settingOf(option, settings);
  const label = t(`option-${option.name}`);
  const set = (next: boolean | number) => change({ options: withOption(info, settings, option, next) });
  // While an option has its default value, the note says what changing it would do.
  const other = option.values?.find((each) => each !== option.default) ?? !option.default;
  const told = value === option.default ? other : value;
  const length = lengthLine(info, option, told);
  const when = typeof told === "number" ? valueName(info, option, told) : told ? null : t("option-off");
  const note = (
    <>
      {t(`option-${option.name}-note`)}
      {length && (
        <span class="lobby-length">
          <Icon name="clock" size={15} />
          {when ? t("option-with-value", { name: when, value: length }) : length}
        </span>
      )}
    </>
  );
  if (typeof value === "boolean")
    return <Switch name={option.name} label={label} note={note} checked={value} onChange={set} />;
  const values = [...new Set([Number(option.default), ...(option.values ?? []), value])].sort(
    (a, b) => a - b,
  );
  return (
    <Labelled label={label} note={note}>
      <Segmented
        name={option.name}
        label={label}
        value={value}
        options={values.map((each) => ({ value: each, label: valueName(info, option, each, true) }))}
        onChange={set}
      />
    </Labelled>
  );
}

/** Shows all of the table's settings. Only the host can change them. */
export function TableRules({ session, table, onClose }: TableSheetProps) {
  const [settings, change] = useSettings(session, table);
  const info = optionsAt(session, table);
  const [host, waiting] = [session.isHost.value, table.phase === "lobby"];
  const chooseGame = (game: GameName) => {
    const boards = boardsOf(game).map(({ id }) => id);
    const edition = boards.find((id) => id === t(`home-board-${game}`)) ?? boards[0];
    if (game !== table.game) change({ edition, options: {}, minutes: null });
  };
  const done = (
    <Button kind="primary" main data-do="done" onClick={onClose}>
      {t("lobby-done")}
    </Button>
  );
  return (
    <Sheet title={t("lobby-rules")} onClose={onClose} footer={done}>
      {!(host && waiting) && <p class="muted">{t(host ? "lobby-rules-fixed" : "lobby-rules-host")}</p>}
      <fieldset class="stack" disabled={!host || !waiting}>
        <Segmented
          name="game"
          label={t("lobby-game")}
          value={table.game}
          options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
          onChange={chooseGame}
        />
        <BoardPicker
          game={table.game}
          edition={settings.edition}
          name={session.edition.value?.name}
          onChange={(edition) => change({ edition })}
        />
        {info && (
          <Presets
            info={info}
            chosen={presetOf(info, settings)?.id}
            onChange={({ options, minutes }) => change({ options, minutes })}
          />
        )}
        <h3 class="lobby-part">{t("lobby-clocks")}</h3>
        <GameClock settings={settings} change={change} usual={session.edition.value?.amounts.minutes} />
      </fieldset>
      <fieldset class="stack" disabled={!host}>
        {!settings.banker && <DecisionClocks settings={settings} change={change} />}
        {!settings.banker && <BotPace settings={settings} change={change} />}
        <Hints settings={settings} change={change} />
      </fieldset>
      <fieldset class="stack" disabled={!host || !waiting}>
        <h3 class="lobby-part">{t("lobby-options")}</h3>
        {info?.options.map((option) => (
          <Option key={option.name} info={info} option={option} settings={settings} change={change} />
        ))}
        {info && <small class="muted">{t("option-length-method", { turns: info.turns })}</small>}
        <Switch
          name="banker"
          label={t("lobby-banker-mode")}
          note={t("lobby-banker-note")}
          checked={settings.banker}
          onChange={(banker) => change({ banker })}
        />
      </fieldset>
      <a class="button button-quiet" href={linkTo(`/rules/${table.game}`)}>
        <Icon name="book" size={20} />
        {t("home-rules", { game: t(`game-${table.game}`) })}
      </a>
    </Sheet>
  );
}
