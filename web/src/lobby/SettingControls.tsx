import { t } from "../i18n";
import type { Pace, TableSettings } from "../transport";
import { Labelled, Segmented, Switch } from "../ui";
import type { Change } from "./useSettings";

export const PACES: Pace[] = ["slow", "normal", "fast", "instant"];
const DECISION_SECONDS = [null, 30, 60, 120];
const AUCTION_SECONDS = [10, 15, 30];
const GAME_MINUTES = [null, 30, 45, 60, 120];

interface Props<Read extends keyof TableSettings = keyof TableSettings> {
  settings: Pick<TableSettings, Read>;
  change: Change;
}

interface ScaleProps<T> {
  name: string;
  value: T;
  values: T[];
  word: (value: T) => string;
  onChange: (value: T) => void;
}

/** Offers a setting's usual values, and its present one if a script chose another. */
function Scale<T extends string | number | null>({ name, value, values, word, onChange }: ScaleProps<T>) {
  const options = [...new Set([...values, value])].map((each) => ({ value: each, label: word(each) }));
  return (
    <Labelled label={t(`lobby-${name}`)} note={t(`lobby-${name}-note`)}>
      <Segmented name={name} label={t(`lobby-${name}`)} value={value} options={options} onChange={onChange} />
    </Labelled>
  );
}

const inSeconds = (seconds: number | null) =>
  seconds === null ? t("lobby-no-clock") : t("lobby-seconds", { seconds });

export function BotPace({ settings, change }: Props<"pace">) {
  const word = (pace: Pace) => t(`lobby-pace-${pace}`);
  return (
    <Scale
      name="pace"
      value={settings.pace}
      values={PACES}
      word={word}
      onChange={(pace) => change({ pace })}
    />
  );
}

/** `usual` is the board's own time limit, if it has one. */
export function GameClock({ settings, change, usual }: Props<"minutes"> & { usual?: number }) {
  const length = (minutes: number | null) => minutes ?? usual ?? Number.NEGATIVE_INFINITY;
  const values = GAME_MINUTES.filter((minutes) => minutes !== usual).sort((a, b) => length(a) - length(b));
  const word = (minutes: number | null) =>
    length(minutes) > 0 ? t("option-count", { count: length(minutes) }) : t("lobby-no-clock");
  return (
    <Scale
      name="minutes"
      value={settings.minutes}
      values={values}
      word={word}
      onChange={(minutes) => change({ minutes })}
    />
  );
}

export function DecisionClocks({ settings, change }: Props) {
  return (
    <>
      <Scale
        name="decision"
        value={settings.decision_seconds}
        values={DECISION_SECONDS}
        word={inSeconds}
        onChange={(decision_seconds) => change({ decision_seconds })}
      />
      {settings.decision_seconds !== null && (
        <Scale
          name="auction"
          value={settings.auction_seconds}
          values={AUCTION_SECONDS}
          word={inSeconds}
          onChange={(auction_seconds) => change({ auction_seconds })}
        />
      )}
    </>
  );
}

export function Hints({ settings, change }: Props) {
  return (
    <Switch
      name="hints"
      label={t("lobby-hints")}
      note={t("lobby-hints-note")}
      checked={settings.hints}
      onChange={(hints) => change({ hints })}
    />
  );
}
