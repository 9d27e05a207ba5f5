import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  label: ComponentChildren;
  /** This smaller line goes under the label. */
  note?: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  name?: string;
}

/** Shows a whole row that turns something on or off. */
export function Switch({ label, note, checked, onChange, disabled, name }: Props) {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      name={name}
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span class="switch-words">
        <strong>{label}</strong>
        {note && <small>{note}</small>}
      </span>
      <span class="switch-track">
        <span class="switch-knob">{checked && <Icon name="check" size={16} />}</span>
      </span>
    </button>
  );
}
