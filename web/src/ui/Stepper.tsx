import { useState } from "preact/hooks";
import { formatNumber, parseWhole, t } from "../i18n";
import { IconButton } from "./Button";

interface Props {
  label: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** This formats the value while it is not being typed. */
  format?: (value: number) => string;
}

/** Takes a whole number, stepped or typed in any digits. `onChange` only ever gets one within the bounds. */
export function Stepper(props: Props) {
  const {
    label,
    value,
    onChange,
    min = 0,
    max = Number.MAX_SAFE_INTEGER,
    step = 1,
    format = formatNumber,
  } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const change = (next: number) => onChange(Math.max(min, Math.min(max, next)));
  const stepBy = (by: number) => {
    setTyped(null);
    change(value + by);
  };
  return (
    <div class="stepper">
      <IconButton
        icon="minus"
        label={`${label}: ${t("ui-less")}`}
        disabled={value <= min}
        onClick={() => stepBy(-step)}
      />
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        value={typed ?? format(value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          const number = parseWhole(text.replace(/^\p{L}+/u, ""));
          if (number !== null) change(number);
        }}
        onKeyDown={(event) => {
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          stepBy(event.key === "ArrowUp" ? step : -step);
        }}
      />
      <IconButton
        icon="plus"
        label={`${label}: ${t("ui-more")}`}
        disabled={value >= max}
        onClick={() => stepBy(step)}
      />
    </div>
  );
}
