import { remarksOn } from "../characters/remarks";
import { Install } from "../device/Install";
import { chooseLanguage, LANGUAGES, language, t } from "../i18n";
import { endsTurns, playsObviousMoves } from "../table/pace/obvious-move";
import { Button, Labelled, notify, Segmented, Switch, sound, theme, tips } from "../ui";
import { THEMES } from "../ui/settings";

const switchTo = (code: string) => chooseLanguage(code).catch(() => notify(t("error-offline")));

/** Switches to the next language, which it names in that language. */
export function LanguageButton() {
  const codes = Object.keys(LANGUAGES);
  const next = codes[(codes.indexOf(language.value) + 1) % codes.length] ?? language.value;
  return (
    <Button kind="quiet" class="page-language" lang={next} data-do="language" onClick={() => switchTo(next)}>
      {LANGUAGES[next]?.name}
    </Button>
  );
}

/** Shows the settings that belong to this device and not to a table. */
export function Preferences() {
  const languages = Object.entries(LANGUAGES).map(([code, { name }]) => ({
    value: code,
    label: <span lang={code}>{name}</span>,
  }));
  const set =
    <T,>(setting: { value: T }) =>
    (value: T) => {
      setting.value = value;
    };
  return (
    <>
      <Segmented
        name="language"
        label={t("menu-language")}
        value={language.value}
        options={languages}
        onChange={switchTo}
      />
      <Labelled label={t("menu-theme")}>
        <Segmented
          name="theme"
          label={t("menu-theme")}
          value={theme.value}
          options={THEMES.map((value) => ({ value, label: t(`menu-theme-${value}`) }))}
          onChange={set(theme)}
        />
      </Labelled>
      <Switch name="sound" label={t("menu-sound")} checked={sound.value} onChange={set(sound)} />
      <Switch
        name="tips"
        label={t("menu-tips")}
        note={t("menu-tips-note")}
        checked={tips.value}
        onChange={set(tips)}
      />
      <Switch
        name="ends-turns"
        label={t("pace-ends-turns")}
        note={t("pace-ends-turns-note")}
        checked={endsTurns.value}
        onChange={set(endsTurns)}
      />
      <Switch
        name="obvious-moves"
        label={t("pace-obvious")}
        note={t("pace-obvious-note")}
        checked={playsObviousMoves.value}
        onChange={set(playsObviousMoves)}
      />
      <Switch
        name="remarks"
        label={t("pace-remarks")}
        note={t("pace-remarks-note")}
        checked={remarksOn.value}
        onChange={set(remarksOn)}
      />
      <Install />
    </>
  );
}
