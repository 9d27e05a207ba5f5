import "./fair.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { TableProps } from "../room/props";
import type { Session } from "../session";
import { type GameEvent, isOnDevice, transport } from "../transport";
import { Icon, type IconName, LoadFailed, Row, sayError } from "../ui";
import { checkRecord, type Findings, type GameRecord, type Outcome } from "./check-record";
import { downloadRecord } from "./download-record";
import { FaceChart } from "./FaceChart";
import { countFaces } from "./face-counts";

const SIGNS: Record<Outcome, IconName> = { passed: "check", failed: "x", unseen: "minus" };
const EVIDENCE_FIELDS = ["commitment", "salt", "firstHash", "lastHash"] as const;

interface Report {
  findings: Findings;
  moves: number;
  /** A game that began at a given position has no shuffle to check. */
  decks: "shuffled" | "given";
  events: GameEvent[];
}

const diceIn = (events: GameEvent[]) => events.flatMap(({ dice }) => dice ?? []);

/** Gives the report, or a sentence that says why there is none. */
async function checkGame(session: Session): Promise<Report | string> {
  const [answer, story] = await Promise.all([transport.record(session.id), transport.log(session.id)]);
  if (!answer.ok) return sayError(answer);
  if (!story.ok) return sayError(story);
  try {
    const record = answer.value as GameRecord;
    const events = story.value.flatMap((entry) => entry.events);
    return {
      findings: checkRecord(record, events, session.diceEvidence()),
      moves: record.moves.length,
      decks: record.start === null ? "shuffled" : "given",
      events,
    };
  } catch {
    return t("fair-unreadable");
  }
}

function Verdict({ report: { findings, events, moves, decks } }: { report: Report }) {
  const dice = diceIn(events).length;
  const outcomes = Object.values(findings);
  const verdict = outcomes.includes("failed") ? "failed" : outcomes.includes("unseen") ? "partly" : "passed";
  return (
    <>
      <h3 class="fair-verdict" data-verdict={verdict}>
        <Icon name={verdict === "failed" ? "warn" : "shield"} size={32} />
        {t(`fair-${verdict}`)}
      </h3>
      <ul class="fair-findings">
        {Object.entries(findings).map(([name, outcome]) => (
          <li key={name} data-finding={name} data-outcome={outcome}>
            <Icon name={SIGNS[outcome]} size={20} />
            {t(`fair-${name}-${outcome}`, { dice, moves, decks })}
          </li>
        ))}
      </ul>
    </>
  );
}

function RecordRow({ id }: { id: string }) {
  return (
    <div class="rows">
      <Row
        name="record"
        icon="download"
        title={t("fair-download")}
        note={t("fair-download-note")}
        onClick={() => downloadRecord(id)}
      />
    </div>
  );
}

function CheckResult({ session, table }: TableProps) {
  const [report, setReport] = useState<Report | string | null>(null);
  useEffect(() => {
    if (report === null) checkGame(session).then(setReport);
  }, [session, report]);
  if (report === null) return <p class="page-waiting">{t("app-loading")}</p>;
  if (typeof report === "string") return <LoadFailed text={report} onRetry={() => setReport(null)} />;
  const diceBy = (seat: number) => diceIn(report.events.filter((event) => event.seat === seat));
  return (
    <>
      <div class="stack" role="status">
        <Verdict report={report} />
      </div>
      <h3>{t("fair-spread")}</h3>
      <small class="muted">{t("fair-spread-note")}</small>
      <ul class="rows">
        {table.seats.map((player, seat) => (
          <FaceChart key={player.mark} player={player} faces={countFaces(diceBy(seat))} />
        ))}
      </ul>
      <RecordRow id={table.id} />
    </>
  );
}

function SeenValues({ session }: { session: Session }) {
  const evidence = session.diceEvidence();
  return (
    <details class="fair-details">
      <summary>{t("fair-details")}</summary>
      <dl>
        {EVIDENCE_FIELDS.filter((name) => evidence[name]).map((name) => (
          <div key={name}>
            <dt>{t(`fair-${name}`)}</dt>
            <dd dir="ltr">{evidence[name]}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** Explains how the dice can be checked, and checks them once the game has ended. */
export function Fairness({ session, table }: TableProps) {
  const revealed = table.phase === "over" && !table.can_extend;
  if (table.commitment === null) {
    const { banker } = table.settings;
    return (
      <>
        <p data-verdict={banker ? "banker" : "unsealed"}>{t(banker ? "fair-banker" : "device-dice")}</p>
        {(revealed || isOnDevice(table.id)) && <RecordRow id={table.id} />}
      </>
    );
  }
  return (
    <>
      {table.can_extend && <p class="lobby-aside">{t("error-may_extend")}</p>}
      {revealed && <CheckResult session={session} table={table} />}
      <p>{t("fair-promise")}</p>
      <small class="muted">{t("fair-limit")}</small>
      <SeenValues session={session} />
    </>
  );
}
