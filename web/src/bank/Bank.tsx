import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { briefNumber, formatNumber, t } from "../i18n";
import { JoinCodes } from "../lobby/Invite";
import { CodesGiven, Offline } from "../room/Notices";
import { useWakeLock } from "../room/useWakeLock";
import { DoubleTapGuard } from "../table/double-tap";
import { isOnDevice } from "../transport";
import { Arch, attempt, Button, Icon, IconButton, SeatMark } from "../ui";
import { History, Latest } from "./History";
import { PaySheet } from "./PaySheet";
import { Invite, Newcomer, Players } from "./Players";
import { type BankProps, isHere, mayPay, type Party } from "./props";

interface AccountsProps extends BankProps {
  onPayer: (payer: Party) => void;
  onSalary: (payee: number) => void;
}

function Accounts({ onPayer, onSalary, ...props }: AccountsProps) {
  const { session, table, bank } = props;
  const seated = session.seats.value.length;
  const payButton = (payer: Party) => (
    <Button kind="primary" data-do="pay" onClick={() => onPayer(payer)}>
      {t(payer === null ? "bank-take" : "bank-pay")}
    </Button>
  );
  return (
    <ul class="rows">
      {table.seats.map(({ id, name, mark }, seat) => (
        <li
          key={id}
          class="row bank-account"
          data-account={id}
          data-own={seated < table.seats.length && isHere(props, id)}
        >
          <SeatMark mark={mark} size={24} />
          <span class="row-words">
            <bdi>{name}</bdi>
            <strong class="bank-balance">{formatNumber(bank.balances[seat] ?? 0)}</strong>
          </span>
          {bank.salary > 0 && mayPay(props, null, id) && (
            <Button class="bank-salary" data-do="salary" onClick={() => onSalary(id)}>
              {t("bank-salary")}
              <small>{briefNumber(bank.salary)}</small>
            </Button>
          )}
          {mayPay(props, id, null) && payButton(id)}
        </li>
      ))}
      {seated > 0 && (
        <li class="row bank-account" data-account="bank">
          <Icon name="bank" class="row-icon" />
          <strong class="row-words">{t("bank-itself")}</strong>
          {payButton(null)}
        </li>
      )}
    </ul>
  );
}

/** Shows a plain bank: the balances, the ways to pay, and the history. A `tv` only watches. */
export function Bank({ tv, ...props }: BankProps & { tv?: boolean }) {
  const { session, table, bank } = props;
  const [paying, setPaying] = useState<{ payer: Party } | null>(null);
  const [listing, setListing] = useState(false);
  const [guard] = useState(() => new DoubleTapGuard());
  useWakeLock(true);
  const seated = session.seats.value.length > 0;
  const begun = session.seq.value > 0;

  /** The second tap of a double tap must neither repeat this nor press what comes up in its place. */
  const once = <T,>(result: T) => {
    guard.screenChanged();
    return result;
  };
  const undo = (seq: number) => attempt(once(session.undoPayment(seq)));
  const hero = (
    <div class="bank-heading">
      <h1>{t("bank-title")}</h1>
      <small>{t("bank-started-with", { cash: bank.cash })}</small>
      {tv && table.code && (
        <Arch heading={<strong>{t("lobby-scan")}</strong>}>
          <JoinCodes table={table} bare />
        </Arch>
      )}
    </div>
  );
  const tools = seated && (
    <IconButton icon="people" label={t("room-people")} data-do="people" onClick={() => setListing(true)} />
  );
  return (
    <div onClickCapture={guard.onClick} onKeyDownCapture={guard.onKey}>
      <Page
        screen="bank"
        title={t("bank-title")}
        hero={hero}
        tools={tools}
        footer={<Latest {...props} onUndo={undo} />}
      >
        <Offline session={session} />
        <CodesGiven table={table} />
        {!seated && !tv && <Newcomer {...props} />}
        <Accounts
          {...props}
          onPayer={(payer) => setPaying({ payer })}
          onSalary={(payee) => attempt(once(session.paySalary(payee)))}
        />
        {begun && <History {...props} onUndo={undo} />}
        {seated && !begun && !isOnDevice(table.id) && <Invite table={table} />}
        {seated && paying && (
          <PaySheet
            {...props}
            payer={paying.payer}
            onPay={(payee, amount) => once(session.pay(paying.payer, payee, amount))}
            onClose={() => setPaying((now) => (now === paying ? null : now))}
          />
        )}
        {seated && listing && <Players {...props} onClose={() => setListing(false)} />}
      </Page>
    </div>
  );
}
