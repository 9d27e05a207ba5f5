import { useState } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import type { Result } from "../transport";
import { Button, Icon, SeatMark, Sheet, sayError, useBusy } from "../ui";
import { AmountField } from "./AmountField";
import { afterKey, amountIn } from "./amounts";
import { type BankProps, mayPay, nameOf, type Party } from "./props";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "000", "0"];

interface Props extends BankProps {
  payer: Party;
  onPay: (payee: Party, amount: number) => Promise<Result<unknown>>;
  onClose: () => void;
}

/** Takes an amount, and pays it with the tap that chooses the payee. */
export function PaySheet({ payer, onPay, onClose, ...props }: Props) {
  const { session, table, bank } = props;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, run] = useBusy();
  const amount = amountIn(text) ?? 0;
  const cash = bank.balances[table.seats.findIndex(({ id }) => id === payer)] ?? Number.POSITIVE_INFINITY;
  const name = nameOf(props, payer);
  // The balance falls a moment before the payment is answered.
  const short = !busy && amount > cash;

  const type = (typed: string) => {
    setText(typed);
    setProblem("");
  };
  const pay = async (payee: Party) => {
    if (short) return;
    if (amount === 0) return setProblem(t("bank-amount-first"));
    const paid = await onPay(payee, amount);
    if (paid.ok) onClose();
    else setProblem(sayError(paid));
  };
  const payees = [...table.seats, { id: null, mark: null }].filter(({ id }) => mayPay(props, payer, id));
  const footer = (
    <fieldset class="bank-payees" aria-label={t("bank-to-whom")}>
      {payees.map(({ id, mark }) => (
        <Button
          key={String(id)}
          main
          data-payee={id ?? "bank"}
          blocked={amount === 0 || short}
          aria-busy={busy}
          onClick={() => run(() => pay(id))}
        >
          {mark === null ? <Icon name="bank" size={18} /> : <SeatMark mark={mark} />}
          <span>{t("bank-to", { name: nameOf(props, id) })}</span>
        </Button>
      ))}
    </fieldset>
  );
  return (
    <Sheet title={t("bank-pays", { name })} onClose={onClose} footer={footer}>
      <AmountField
        name="amount"
        label={payer === null ? t("bank-amount") : t("bank-amount-of", { cash })}
        text={text}
        hasKeypad
        onChange={type}
      />
      <div class="bank-note" role="status">
        {short && <span class="problem">{t("bank-short", { name, amount: amount - cash })}</span>}
        {short && cash > 0 && (
          <Button kind="quiet" data-do="all-cash" onClick={() => type(formatNumber(cash))}>
            {t("bank-all-cash")}
          </Button>
        )}
        {!short && <span class="problem">{problem}</span>}
        {busy && session.status.value === "offline" && t("bank-waiting")}
      </div>
      <div class="bank-keys" dir="ltr">
        {KEYS.map((key) => (
          <button key={key} type="button" data-key={key} onClick={() => type(afterKey(text, key))}>
            {[...key].map((digit) => formatNumber(Number(digit))).join("")}
          </button>
        ))}
        <button
          type="button"
          data-key="erase"
          aria-label={t("bank-erase")}
          onClick={() => type(afterKey(text, "erase"))}
        >
          <Icon name="left" />
        </button>
      </div>
    </Sheet>
  );
}
