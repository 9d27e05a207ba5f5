import { catalog } from "../app/catalog";
import { t } from "../i18n";
import { Labelled, Segmented } from "../ui";

export function LevelPicker({ level, onChange }: { level: string; onChange: (level: string) => void }) {
  const options = (catalog.value?.bots ?? [level]).map((value) => ({ value, label: t(`level-${value}`) }));
  return (
    <Labelled label={t("lobby-level")} note={t(`level-${level}-note`)}>
      <Segmented name="level" label={t("lobby-level")} value={level} options={options} onChange={onChange} />
    </Labelled>
  );
}
