import { useEffect, useState } from "preact/hooks";
import { catalog, mostPlayers } from "../app/catalog";
import { navigate } from "../app/router";
import { formatNumber, t } from "../i18n";
import { isName, myName } from "../lobby/names";
import { createTable } from "../session";
import { oneDeviceTransport, transport } from "../transport";
import { attempt, Button, notify, Segmented, Sheet, stored, useBusy } from "../ui";
import { AmountField } from "./AmountField";
import { amountIn } from "./amounts";

/** A family plays the same box again, so the device remembers its amounts. */
const lastCash = stored("bank-cash", 1500);
const lastSalary = stored("bank-salary", 200);

/** Asks for the names and the amounts, and opens the bank. */
export function NewBank({ reachesOthers, onClose }: { reachesOthers: boolean; onClose: () => void }) {
  const [phones, setPhones] = useState<"one" | "each">("one");
  const [names, setNames] = useState([myName.value, ""]);
  const [cashText, setCashText] = useState(formatNumber(lastCash.value));
  const [salaryText, setSalaryText] = useState(formatNumber(lastSalary.value));
  const [busy, run] = useBusy();
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);
  const shared = reachesOthers && phones === "each";
  const shown = shared ? names.slice(0, 1) : names;

  const rename = (place: number, name: string) => {
    const changed = names.map((each, nth) => (nth === place ? name : each));
    setNames(changed.at(-1) && changed.length < mostPlayers() ? [...changed, ""] : changed);
  };
  const open = async () => {
    const seats = shown.filter(isName).map((name) => ({ name }));
    const [cash, salary] = [amountIn(cashText), amountIn(salaryText.trim() || "0")];
    if (seats.length === 0) return notify(t("lobby-name-needed"));
    if (cash === null || salary === null) return notify(t("bank-amounts-needed"));
    [lastCash.value, lastSalary.value] = [cash, salary];
    const wanted = { bank: { cash, salary }, seats, lobby: true };
    const made = await attempt(createTable(shared ? transport : oneDeviceTransport, wanted));
    // The engine's download can take minutes, and by then the player may be somewhere else.
    if (made.ok && !closing.signal.aborted) navigate(`/t/${made.value}`);
  };
  const footer = (
    <Button kind="primary" main data-do="open-bank" aria-busy={busy} onClick={() => run(open)}>
      {t("bank-open")}
    </Button>
  );
  return (
    <Sheet title={t("bank-title")} onClose={onClose} footer={footer}>
      {reachesOthers && (
        <Segmented
          name="phones"
          label={t("bank-phones")}
          value={phones}
          options={(["one", "each"] as const).map((value) => ({ value, label: t(`bank-phones-${value}`) }))}
          onChange={setPhones}
        />
      )}
      <div class="labelled">
        <strong>{t(shared ? "bank-your-name" : "bank-players")}</strong>
        <div class={shared ? "stack" : "bank-pair"}>
          {shown.map((name, place) => (
            <input
              key={place}
              class="field"
              name={`name-${place}`}
              autocomplete="off"
              maxLength={catalog.value?.name_length}
              aria-label={t("bank-nth-player", { nth: place + 1 })}
              placeholder={t("bank-nth-player", { nth: place + 1 })}
              value={name}
              onInput={(event) => rename(place, event.currentTarget.value)}
            />
          ))}
        </div>
        {shared && <small>{t("bank-others-join")}</small>}
      </div>
      <div class="bank-pair">
        <AmountField name="cash" label={t("bank-cash")} text={cashText} onChange={setCashText} />
        <AmountField name="salary" label={t("bank-salary")} text={salaryText} onChange={setSalaryText} />
      </div>
    </Sheet>
  );
}
