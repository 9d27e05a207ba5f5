import { useState } from "preact/hooks";
import { formatNumber, rich, t } from "../i18n";
import type { TableProps } from "../room/props";
import type { LogEntry } from "../transport";
import { attempt, Button, Confirm, IconButton } from "../ui";
import { isHere, mayPay, nameOf } from "./props";

const PAGE = 30;

interface Props extends TableProps {
  onUndo: (seq: number) => void;
}

function paymentIn({ events: [paid] }: LogEntry) {
  return { payer: paid?.seat ?? null, payee: paid?.to ?? null, amount: paid?.amount ?? 0 };
}

function mayUndo(props: TableProps, entry: LogEntry): boolean {
  const { payer, payee } = paymentIn(entry);
  const justEntered = entry.seq === props.session.seq.value && isHere(props, entry.seat);
  return entry.undoes === undefined && (justEntered || mayPay(props, payee, payer));
}

function Line({ entry, ...props }: TableProps & { entry: LogEntry }) {
  const { payer, payee, amount } = paymentIn(entry);
  return (
    <span class="row-words">
      <span>
        {rich(`bank-line-${entry.action}`, {
          payer: nameOf(props, payer),
          payee: nameOf(props, payee),
          amount: <strong>{formatNumber(amount)}</strong>,
        })}
      </span>
      {entry.by === "host" && <small>{t("bank-entered-by", { name: nameOf(props, entry.seat) })}</small>}
    </span>
  );
}

/** Shows the latest entry, which one tap takes back. */
export function Latest({ onUndo, ...props }: Props) {
  const entry = props.session.log.value.at(-1);
  return (
    <div class="bank-latest">
      <div role="status">{entry ? <Line {...props} entry={entry} /> : t("bank-no-payments")}</div>
      {entry && mayUndo(props, entry) && (
        <Button icon="undo" data-do="undo" onClick={() => onUndo(entry.seq)}>
          {t("bank-undo")}
        </Button>
      )}
    </div>
  );
}

/** Lists the payments, the latest first. */
export function History({ onUndo, ...props }: Props) {
  const { session } = props;
  const [count, setCount] = useState(PAGE);
  const [asking, setAsking] = useState<LogEntry | null>(null);
  const log = session.knownLog.value;
  const shown = log.slice(-count).reverse();
  const undone = new Set(shown.map(({ undoes }) => undoes));
  const showMore = () => {
    setCount(shown.length + PAGE);
    if (shown.length + PAGE > log.length && log[0]?.seq !== 1) void attempt(session.loadWholeLog());
  };
  return (
    <section>
      <div class="page-heading">
        <h2>{t("bank-history")}</h2>
      </div>
      <ol class="rows bank-history">
        {shown.map((entry) => (
          <li key={entry.seq} class="row" data-seq={entry.seq} data-undone={undone.has(entry.seq)}>
            <Line {...props} entry={entry} />
            {undone.has(entry.seq) ? (
              <span class="chip">{t("bank-undone")}</span>
            ) : (
              mayUndo(props, entry) && (
                <IconButton icon="undo" label={t("bank-undo")} onClick={() => setAsking(entry)} />
              )
            )}
          </li>
        ))}
        {shown.length < session.seq.value && (
          <li class="stack">
            <Button kind="quiet" data-do="earlier" onClick={showMore}>
              {t("bank-earlier")}
            </Button>
          </li>
        )}
      </ol>
      {asking && (
        <Confirm
          title={t("bank-undo-ask")}
          action={t("bank-undo")}
          onClose={() => setAsking(null)}
          onConfirm={() => {
            onUndo(asking.seq);
            setAsking(null);
          }}
        >
          <Line {...props} entry={asking} />
        </Confirm>
      )}
    </section>
  );
}
