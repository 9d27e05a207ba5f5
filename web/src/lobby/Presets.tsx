import { t } from "../i18n";
import type { GameInfo, Preset } from "../transport";
import { Labelled, Segmented } from "../ui";
import { describeRules } from "./options";

interface Props {
  info: GameInfo;
  /** This is absent once the rules have been changed by hand. */
  chosen?: Preset["id"];
  onChange: (preset: Preset) => void;
}

export function Presets({ info, chosen, onChange }: Props) {
  const find = (wanted?: string | null) => info.presets.find(({ id }) => id === wanted);
  const preset = find(chosen);
  return (
    <Labelled label={t("lobby-style")} note={preset ? describeRules(info, preset) : t("preset-custom")}>
      <Segmented
        name="preset"
        label={t("lobby-style")}
        value={chosen ?? null}
        options={info.presets.map(({ id }) => ({ value: id, label: t(`preset-${id}`) }))}
        onChange={(id) => {
          const picked = find(id);
          if (picked) onChange(picked);
        }}
      />
    </Labelled>
  );
}
