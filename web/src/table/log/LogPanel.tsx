import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, LoadFailed } from "../../ui";
import { useController } from "../controller";
import { Panel } from "../panels/Panel";
import type { Snapshot } from "../snapshot";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { Rows } from "./Log";
import { excerptOf, type Part, statementOf } from "./rows";
import { useWholeLog } from "./useWholeLog";

/** Drawing a long game's log at once would freeze a phone, so it grows by this many entries. */
const ENTRIES_AT_ONCE = 120;

function WhoseMoney(props: {
  snapshot: Snapshot;
  seat: number | null;
  onChange: (seat: number | null) => void;
}) {
  const { snapshot, seat, onChange } = props;
  return (
    <select
      class="field"
      name="whose"
      aria-label={t("log-show")}
      value={seat ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(value === "" ? null : Number(value))}
    >
      <option value="">{t("log-everything")}</option>
      {snapshot.view.players.map((_, each) => (
        <option key={each} value={each}>
          {t("log-money-of", snapshot.subject(each))}
        </option>
      ))}
    </select>
  );
}

function Balance({ name, amount }: { name: "before" | "after" | "now"; amount: string }) {
  return (
    <li class="log-balance" data-balance={name}>
      <span>{t(`log-balance-${name}`)}</span>
      <b>{amount}</b>
    </li>
  );
}

/** Shows the whole log from either end, or one player's money with its total. */
export function LogPanel() {
  const { snapshot, session } = useController();
  const { log, failure, retry } = useWholeLog(session);
  const [seat, setSeat] = useStateAcrossLayouts<number | null>("log seat", null);
  const [part, setPart] = useState<Part>({ count: ENTRIES_AT_ONCE, from: "end" });
  const fromEnd = part.from === "end";
  const statement = log && seat !== null ? statementOf(snapshot, log, part, seat) : null;
  // The latest entries need no loading, so they are shown meanwhile.
  const entries = log ?? (fromEnd && seat === null ? session.knownLog.value : []);
  const { rows, partial } = statement ?? excerptOf(snapshot, entries, part);
  const more = partial && (
    <Button data-do="more" onClick={() => setPart({ ...part, count: part.count + ENTRIES_AT_ONCE })}>
      {t(fromEnd ? "log-earlier" : "log-later")}
    </Button>
  );
  const turnRound = () => setPart({ count: ENTRIES_AT_ONCE, from: fromEnd ? "start" : "end" });
  return (
    <Panel title={t("log-title")}>
      <div class="log-panel">
        <div class="log-tools">
          <WhoseMoney snapshot={snapshot} seat={seat} onChange={setSeat} />
          <Button data-do={fromEnd ? "to-start" : "to-end"} onClick={turnRound}>
            {t(fromEnd ? "log-to-start" : "log-to-end")}
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <div key={`${part.from} ${seat}`} class="log-scroll" data-from={part.from} tabIndex={0}>
          <div class="log-page" aria-busy={!log}>
            {failure && <LoadFailed text={t("log-failed", { reason: failure })} onRetry={retry} />}
            {!log && !failure && <p class="muted">{t("app-loading")}</p>}
            {fromEnd && more}
            <ol class="log">
              {statement && fromEnd && partial && (
                <Balance name="before" amount={snapshot.money(statement.before)} />
              )}
              <Rows snapshot={snapshot} rows={rows} cashOf={seat ?? snapshot.you} />
              {statement && (
                <Balance
                  name={fromEnd || !partial ? "now" : "after"}
                  amount={snapshot.money(statement.after)}
                />
              )}
            </ol>
            {!fromEnd && more}
          </div>
        </div>
      </div>
    </Panel>
  );
}
