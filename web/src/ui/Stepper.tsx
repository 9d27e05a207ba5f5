import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber, parseWhole, t } from "../i18n";
import { IconButton } from "./Button";

interface Props {
  label: string;
  value: number;
  onChange: (value: number) => void;
  /** With this, a typed number comes here just as it is, and the caller must refuse one that will not do. */
  onType?: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** This formats the value while it is not being typed. */
  format?: (value: number) => string;
}

/** Reads a number past the letters or the sign of a currency. An empty field is 0. */
function read(text: string): number | null {
  const digits = text.replace(/^[\p{L}\p{Sc}\s]+|[\p{L}\p{Sc}\s]+$/gu, "");
  return digits ? parseWhole(digits) : 0;
}

/**
 * Takes a whole number, stepped or typed in any digits. `onChange` only ever gets one within the bounds,
 * and the field never shows a number other than `value`, unless it is still too small to be finished.
 */
export function Stepper(props: Props) {
  const {
    label,
    value,
    onChange,
    onType,
    min = 0,
    max = Number.MAX_SAFE_INTEGER,
    step = 1,
    format = formatNumber,
  } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const number = typed === null ? null : read(typed);
  const unfinished = !onType && number !== null && number < min;
  const typing = typed !== null && (number === value || unfinished);
  const text = typing ? typed : format(value);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // What is typed next must replace a value that came from elsewhere, not add digits to it.
    if (!typing && document.activeElement === field.current) field.current?.select();
  }, [text, typing]);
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
        ref={field}
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-invalid={unfinished || value < min || value > max || undefined}
        style={{ "--characters": text.length }}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget: input }) => {
          const entered = read(input.value);
          if (entered === null) input.value = text;
          else {
            setTyped(input.value);
            (onType ?? change)(entered);
          }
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
