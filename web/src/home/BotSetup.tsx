import { boardsOf, catalog, gameInfo, mostPlayers } from "../app/catalog";
import { Download } from "../device/Keeping";
import { t } from "../i18n";
import { LevelPicker } from "../lobby/LevelPicker";
import { isName, myName } from "../lobby/names";
import { describeRules, presetOf, type Rules } from "../lobby/options";
import { Presets } from "../lobby/Presets";
import { BotPace, GameClock } from "../lobby/SettingControls";
import { Option } from "../lobby/TableRules";
import { MyToken } from "../lobby/TokenPicker";
import type { GameInfo, Settings } from "../transport";
import { Button, Labelled, Sheet, Stepper } from "../ui";
import { botCount, botLevel, chooseRules, chosenRules, edition, game, pace } from "./choices";

/** Says which choices the next game against bots will have, where they are not the usual ones. */
export function BotChoices() {
  const info = gameInfo(game.value);
  const rules = info && chosenRules(info);
  const style = info && rules && presetOf(info, rules)?.id;
  const choices = [
    botLevel.value !== "medium" && t("home-choice-level", { level: t(`level-${botLevel.value}`) }),
    pace.value !== "normal" && t("home-choice-pace", { pace: t(`lobby-pace-${pace.value}`) }),
    style && style !== "book" && t(`preset-${style}`),
    info && rules && style !== "book" && describeRules(info, rules),
  ].filter(Boolean);
  return choices.length > 0 ? <p class="home-choices">{choices.join(" · ")}</p> : null;
}

interface RulesProps {
  info: GameInfo;
  edition: string;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function GameRules({ info, edition, rules, onChange }: RulesProps) {
  const board = boardsOf(info.game).find(({ id }) => id === edition);
  const change = ({ options, minutes = rules.minutes }: Settings) =>
    onChange({ options: options ?? rules.options, minutes });
  return (
    <>
      <Presets info={info} chosen={presetOf(info, rules)?.id} onChange={change} />
      <details class="home-rules">
        <summary data-do="more-rules">{t("home-more-rules")}</summary>
        <div class="stack">
          <GameClock settings={rules} change={change} usual={board?.minutes ?? undefined} />
          {info.options.map((option) => (
            <Option key={option.name} info={info} option={option} settings={rules} change={change} />
          ))}
        </div>
      </details>
    </>
  );
}

interface Props {
  /** A game has been asked for, and may be waiting for the download. */
  busy: boolean;
  onPlay: () => void;
  onClose: () => void;
}

/** Sets up a game against bots. */
export function BotSetup({ busy, onPlay, onClose }: Props) {
  const info = gameInfo(game.value);
  const play = (
    <div class="stack">
      {busy && <Download />}
      <Button kind="primary" main icon="dice" data-do="play-these" aria-busy={busy} onClick={onPlay}>
        {t("home-bots")}
      </Button>
    </div>
  );
  return (
    <Sheet title={t("home-bots")} onClose={onClose} footer={play}>
      <label class="labelled">
        <strong>{t("lobby-your-name")}</strong>
        <input
          class="field"
          name="name"
          maxLength={catalog.value?.name_length}
          placeholder={t("home-guest")}
          defaultValue={myName.peek()}
          onInput={({ currentTarget: { value } }) => {
            myName.value = isName(value) ? value.trim() : "";
          }}
        />
      </label>
      <MyToken />
      <Labelled label={t("home-bot-count")}>
        <Stepper
          label={t("home-bot-count")}
          value={botCount.value}
          min={1}
          max={mostPlayers() - 1}
          onChange={(count) => {
            botCount.value = count;
          }}
        />
      </Labelled>
      <LevelPicker
        level={botLevel.value}
        onChange={(level) => {
          botLevel.value = level;
        }}
      />
      <BotPace
        settings={{ pace: pace.value }}
        change={(settings) => {
          pace.value = settings.pace ?? pace.value;
        }}
      />
      {info && (
        <GameRules
          info={info}
          edition={edition()}
          rules={chosenRules(info)}
          onChange={(rules) => chooseRules(info, rules)}
        />
      )}
    </Sheet>
  );
}
