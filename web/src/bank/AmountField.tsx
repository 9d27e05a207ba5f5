import { briefNumber, formatNumber, t } from "../i18n";
import { amountIn, MOST_MONEY } from "./amounts";

const MILLION = 1_000_000;

interface Props {
  name: string;
  label: string;
  text: string;
  /** The page shows its own keypad, so the phone's keyboard stays shut. */
  hasKeypad?: boolean;
  onChange: (text: string) => void;
}

/** Holds an amount as it was typed. A large one is also said in words, since zeros are easy to miscount. */
export function AmountField({ name, label, text, hasKeypad, onChange }: Props) {
  const amount = amountIn(text);
  const wrong = amount === null && text.trim() !== "";
  return (
    <label class="labelled bank-amount">
      <span class="bank-amount-label">
        <strong>{label}</strong>
        <small class="muted">{amount !== null && amount >= MILLION && briefNumber(amount)}</small>
      </span>
      <input
        class={hasKeypad ? "field field-code" : "field"}
        name={name}
        inputMode={hasKeypad ? "none" : "numeric"}
        autofocus={hasKeypad}
        autocomplete="off"
        dir="ltr"
        value={text}
        aria-invalid={wrong}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {wrong && (
        <span class="problem" role="alert">
          {t("bank-bad-amount", { most: formatNumber(MOST_MONEY) })}
        </span>
      )}
    </label>
  );
}
