import { catalog, gameInfo, mostPlayers } from "../app/catalog";
import { t } from "../i18n";
import { LevelPicker } from "../lobby/LevelPicker";
import { isName, myName } from "../lobby/names";
import { Presets } from "../lobby/Presets";
import { MyToken } from "../lobby/TokenPicker";
import { Button, Labelled, Sheet, Stepper } from "../ui";
import { botCount, botLevel, game, preset } from "./choices";

/** Sets up a game against bots. It has only the main choices, and a lobby has the rest. */
export function BotSetup({ onPlay, onClose }: { onPlay: () => void; onClose: () => void }) {
  const info = gameInfo(game.value);
  const play = (
    <Button kind="primary" main icon="dice" data-do="play-these" onClick={onPlay}>
      {t("home-bots")}
    </Button>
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
      {info && (
        <Presets
          info={info}
          chosen={preset.value}
          onChange={({ id }) => {
            preset.value = id;
          }}
        />
      )}
    </Sheet>
  );
}
