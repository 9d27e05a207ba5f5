/** The fields of the banker's forms. */

import { t } from "../../i18n";
import { sayError } from "../../ui";
import { useController } from "../controller";
import "./banker.css";

interface Props {
  name: string;
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ name, label, value, onChange, options }: Props & { options: [string, string][] }) {
  return (
    <label class="banker-field">
      {label}
      <select
        class="field"
        name={name}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Holds a number as it was typed, in any digits. */
export function NumberField({ name, label, value, onChange }: Props) {
  return (
    <label class="banker-field">
      {label}
      <input
        class="field"
        name={name}
        inputMode="numeric"
        autocomplete="off"
        dir="ltr"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function SquareSelect(props: Props) {
  const { snapshot } = useController();
  const options = snapshot.edition.squares.map((_, index): [string, string] => [
    String(index),
    t("banker-square", { number: index + 1, name: snapshot.title(index) }),
  ]);
  return <Select {...props} options={options} />;
}

/** A sheet covers the note that explains a refusal, so it shows the reason itself. */
export function Refusal() {
  const code = useController().refusal.value;
  return code ? (
    <p role="alert" class="loss">
      {sayError({ code })}
    </p>
  ) : null;
}
