import { useEffect, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { linkTo } from "../app/router";
import { formatNumber, t } from "../i18n";
import { botNames } from "../lobby/names";
import { useWakeLock } from "../room/useWakeLock";
import type { RoundTable } from "../transport";
import { Arch, Button, Icon, Segmented, Sheet, useBusy } from "../ui";
import { goToTable, myTable, startFollowing } from "./following";
import { JoinForm } from "./JoinForm";
import { More } from "./More";
import { ArrivalSheet, BOT_LEVEL, EntrantSheet, MainButton, ResultSheet } from "./Organising";
import { JoinCode, Stage } from "./Stage";
import { Entrants, Standings } from "./Standings";
import { Tables } from "./Tables";
import type { CupProps } from "./watch";
import { nameOf, sayPoints, sayRound, sayTerms, titleOf } from "./words";

/** Tells an entrant how they stand, and what happens next. */
function OwnNews({ info }: Pick<CupProps, "info">) {
  const { entrant, waiting } = info.you;
  if (waiting) return <p class="cup-news">{t("cup-you-wait")}</p>;
  const [me, row] = [info.entrants[entrant ?? -1], info.standings.find((each) => each.entrant === entrant)];
  if (!me || !row) return null;
  const played = info.rounds.flat().some((table) => table.places && table.entrants.includes(row.entrant));
  const finalIsNext = info.rounds.length >= info.round_count;
  const playsAgain = finalIsNext
    ? info.phase === "between" && info.finalists.includes(row.entrant)
    : !myTable(info);
  let next = playsAgain ? t("cup-goes-by-itself") : "";
  if (me.replaced_by || me.withdrawn) next = t(me.withdrawn ? "cup-you-withdrawn" : "cup-you-replaced");
  return (
    <p class="cup-news" role="status">
      <strong>
        {played
          ? t("cup-you-stand", { place: row.place, points: sayPoints(row.points) })
          : t("cup-you-are-in", { name: nameOf(info, row.entrant) })}
      </strong>
      {info.phase !== "over" && next}
    </p>
  );
}

function Waiting({ watch, info }: CupProps) {
  const [seating, setSeating] = useState<string | null>(null);
  if (info.waiting.length === 0) return null;
  return (
    <section>
      <div class="page-heading">
        <h2>{t("cup-waiting")}</h2>
      </div>
      <ul class="rows">
        {info.waiting.map((name) => (
          <li key={name} class="cup-line">
            <span class="cup-name">
              <bdi>{name}</bdi>
            </span>
            <Button kind="primary" data-do="arrival" onClick={() => setSeating(name)}>
              {t("cup-seat")}
            </Button>
          </li>
        ))}
      </ul>
      {seating && <ArrivalSheet watch={watch} info={info} name={seating} onClose={() => setSeating(null)} />}
    </section>
  );
}

function Rounds({ watch, info }: CupProps) {
  const [correcting, setCorrecting] = useState<string | null>(null);
  const corrected = info.rounds.flat().find(({ id }) => id === correcting);
  const tools = (table: RoundTable) => (
    <>
      <a class="button button-quiet" data-do="watch-table" href={linkTo(`/t/${table.id}`)}>
        <Icon name="eye" size={20} />
        {t("cup-watch-table")}
      </a>
      {info.you.organiser && (
        <Button kind="quiet" data-do="correct" onClick={() => setCorrecting(table.id)}>
          {t(table.places ? "cup-correct" : "cup-decide")}
        </Button>
      )}
    </>
  );
  return (
    <>
      {[...info.rounds.keys()].reverse().map((round) => (
        <details
          key={`${round}/${info.rounds.length}`}
          class="cup-round"
          open={round === info.rounds.length - 1}
        >
          <summary>{sayRound(info, round)}</summary>
          <Tables info={info} round={round} tools={tools} />
        </details>
      ))}
      {corrected && (
        <ResultSheet watch={watch} info={info} table={corrected} onClose={() => setCorrecting(null)} />
      )}
    </>
  );
}

/** The organiser's ways to fill the list. */
function Adding({ watch, info }: CupProps) {
  const [joining, setJoining] = useState(false);
  const [, run] = useBusy();
  const [name] = botNames(info.entrants.map((entrant) => entrant.name));
  if (!info.code || info.rounds.length >= info.round_count) return null;
  return (
    <div class="cup-pair">
      {!info.settings.banker && (
        <Button
          icon="bot"
          data-do="add-bot"
          onClick={() => run(() => watch.rule({ type: "add_bot", bot: BOT_LEVEL, name }))}
        >
          {t("cup-add-bot")}
        </Button>
      )}
      {info.you.entrant === null && !info.you.waiting && (
        <Button icon="plus" data-do="join-too" onClick={() => setJoining(true)}>
          {t("cup-join-too")}
        </Button>
      )}
      {joining && (
        <Sheet title={t("cup-join-too")} onClose={() => setJoining(false)}>
          <JoinForm watch={watch} code={info.code} onJoined={() => setJoining(false)} />
        </Sheet>
      )}
    </div>
  );
}

function People({ watch, info }: CupProps) {
  const [managed, manage] = useState<string | null>(null);
  const List = info.phase === "lobby" ? Entrants : Standings;
  const mayManage = info.you.organiser && info.phase !== "over";
  return (
    <>
      {info.phase === "lobby" && <Adding watch={watch} info={info} />}
      <List info={info} onManage={mayManage ? ({ name }) => manage(name) : undefined} />
      {info.phase === "over" && info.final && <small class="muted">{t("cup-scoring-final")}</small>}
      {info.phase !== "lobby" && <Adding watch={watch} info={info} />}
      {managed && <EntrantSheet watch={watch} info={info} name={managed} onClose={() => manage(null)} />}
    </>
  );
}

/** It opens on the tables while they play, and on the standings otherwise. */
function Parts({ watch, info }: CupProps) {
  const [chosen, choose] = useState<string | null>(null);
  const part = chosen ?? (info.phase === "playing" ? "tables" : "standings");
  if (info.phase === "lobby") {
    return (
      <section class="stack">
        <div class="page-heading">
          <h2>{t("cup-players")}</h2>
          <b>{formatNumber(info.entrants.length)}</b>
        </div>
        <People watch={watch} info={info} />
      </section>
    );
  }
  const options = ["tables", "standings"].map((value) => ({ value, label: t(`cup-${value}`) }));
  return (
    <section class="stack">
      <Segmented name="part" label={t("home-cup")} value={part} options={options} onChange={choose} />
      {part === "tables" ? <Rounds watch={watch} info={info} /> : <People watch={watch} info={info} />}
    </section>
  );
}

/** Everyone has this page. The organiser's has buttons, and a link with the `code` has a form to join. */
export function TournamentPage({ watch, info, code }: CupProps & { code: string | null }) {
  const { organiser, entrant, waiting } = info.you;
  const [table, over] = [myTable(info), info.phase === "over"];
  useEffect(() => startFollowing(info), [info]);
  useWakeLock(!over && (organiser || entrant !== null));
  const asking = code !== null && !over && !organiser && entrant === null && !waiting;
  const hero = (
    <div class="lobby-arch" data-asking={asking}>
      <Arch
        heading={
          <h1>
            <bdi>{titleOf(info)}</bdi>
          </h1>
        }
      >
        {asking && <JoinForm watch={watch} code={code} />}
        {!asking &&
          (info.phase === "lobby" && info.code ? (
            <JoinCode info={info} code={info.code} />
          ) : (
            <Stage watch={watch} info={info} />
          ))}
      </Arch>
    </div>
  );
  const footer = (table || (organiser && !over)) && (
    <>
      {table && (
        <Button kind="primary" main icon="dice" data-do="my-table" onClick={() => goToTable(info, table)}>
          {t("cup-my-table")}
        </Button>
      )}
      {organiser && <MainButton watch={watch} info={info} />}
    </>
  );
  return (
    <Page screen="cup" title={titleOf(info)} game={info.game} hero={hero} footer={footer}>
      {watch.failure.value && (
        <p class="problem" role="alert">
          {t("cup-offline")}
        </p>
      )}
      <OwnNews info={info} />
      <Waiting watch={watch} info={info} />
      <Parts watch={watch} info={info} />
      <p class="lobby-aside">{sayTerms(info)}</p>
      <More watch={watch} info={info} />
    </Page>
  );
}
