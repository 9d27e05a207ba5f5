import type { ComponentChildren } from "preact";

interface Props<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
  disabled?: boolean;
  name?: string;
}

/** Offers a few choices side by side. */
export function Segmented<T extends string | number | null>(props: Props<T>) {
  return (
    <fieldset class="segmented" name={props.name} aria-label={props.label} disabled={props.disabled}>
      {props.options.map((option) => (
        <button
          type="button"
          key={String(option.value)}
          value={String(option.value)}
          aria-pressed={option.value === props.value}
          onClick={() => props.onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
