/** The organiser's main button, and the sheets in which they rule on one entrant or one table. */

import { useState } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import type { RoundTable, Ruling } from "../transport";
import { Button, Labelled, Row, Segmented, Sheet, useBusy } from "../ui";
import type { CupProps } from "./watch";
import { nameOf, sayTable } from "./words";

const FEWEST_ENTRANTS = 4;
export const BOT_LEVEL = "medium";

type SheetProps = CupProps & { onClose: () => void };

export function MainButton({ watch, info }: CupProps) {
  const [busy, run] = useBusy();
  const played = info.rounds.length;
  // The second tap of a double tap on the button that was here before must not press this one.
  const onFirstTap = (task: () => Promise<unknown>) => (event: MouseEvent) => event.detail < 2 && run(task);
  if (info.phase === "playing") {
    const type = info.clock.paused ? "resume" : "pause";
    return (
      <Button
        main
        kind={info.clock.paused ? "primary" : "secondary"}
        icon={info.clock.paused ? "play" : "pause"}
        data-do={type}
        onClick={onFirstTap(() => watch.rule({ type }))}
      >
        {t(`cup-${type}`)}
      </Button>
    );
  }
  const count = FEWEST_ENTRANTS - info.entrants.length;
  return (
    <>
      {count > 0 && <small class="muted">{t("cup-needs-more", { count })}</small>}
      <Button
        kind="primary"
        main
        icon="dice"
        data-do="start"
        blocked={count > 0}
        aria-busy={busy}
        onClick={onFirstTap(() => watch.startRound(played))}
      >
        {played < info.round_count ? t("cup-start", { number: played + 1 }) : t("cup-start-final")}
      </Button>
    </>
  );
}

/** Gives a function that makes a handler, which sends a ruling and closes the sheet once it is taken. */
function useRuling({ watch, onClose }: SheetProps) {
  const [, run] = useBusy();
  return (ruling: Ruling) => () => run(async () => (await watch.rule(ruling)).ok && onClose());
}

export function EntrantSheet({ name, ...props }: SheetProps & { name: string }) {
  const { info, onClose } = props;
  const send = useRuling(props);
  const entrant = info.entrants.find((each) => each.name === name);
  const started = info.phase !== "lobby";
  const gone = entrant?.replaced_by || entrant?.withdrawn;
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="rows">
        {gone && (
          <Row
            name="give-back"
            icon="undo"
            title={t("cup-give-back")}
            onClick={send({ type: "replace", name, bot: null })}
          />
        )}
        {started && !entrant?.bot && !entrant?.replaced_by && !info.settings.banker && (
          <Row
            name="replace"
            icon="bot"
            title={t("cup-replace")}
            note={t("cup-replace-note")}
            onClick={send({ type: "replace", name, bot: BOT_LEVEL })}
          />
        )}
        {!entrant?.withdrawn && (
          <Row
            name="remove"
            icon="exit"
            title={t(started ? "cup-withdraw" : "cup-remove")}
            note={started ? t("cup-withdraw-note") : undefined}
            onClick={send({ type: "remove", name })}
          />
        )}
      </div>
    </Sheet>
  );
}

export function ArrivalSheet({ name, ...props }: SheetProps & { name: string }) {
  const { info, onClose } = props;
  const send = useRuling(props);
  const returning = info.returning.includes(name);
  const tooLate = info.rounds.length + Number(info.phase !== "playing") > info.round_count;
  const bots = returning || tooLate ? [] : info.entrants.filter(({ bot, withdrawn }) => bot && !withdrawn);
  const way = returning ? "returning" : "next";
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="rows">
        {(returning || info.rounds.length < info.round_count) && (
          <Row
            name="seat"
            icon="check"
            title={t(`cup-seat-${way}`, { name })}
            note={t(`cup-seat-${way}-note`)}
            onClick={send({ type: "seat", name })}
          />
        )}
        {bots.map((bot) => (
          <Row
            key={bot.name}
            name="seat-instead"
            icon="swap"
            title={t("cup-seat-instead", { name: bot.name })}
            note={t("cup-seat-instead-note")}
            onClick={send({ type: "seat", name, instead_of: bot.name })}
          />
        ))}
        <Row
          name="turn-away"
          icon="x"
          title={t("cup-turn-away")}
          onClick={send({ type: "turn_away", name })}
        />
      </div>
    </Sheet>
  );
}

export function ResultSheet({ table, ...props }: SheetProps & { table: RoundTable }) {
  const { info, onClose } = props;
  const send = useRuling(props);
  const [places, setPlaces] = useState(
    table.places ?? table.live?.map(({ place }) => place) ?? table.entrants.map(() => 1),
  );
  const options = places.map((_, index) => ({ value: index + 1, label: formatNumber(index + 1) }));
  const footer = (
    <Button kind="primary" main data-do="save" onClick={send({ type: "result", table: table.id, places })}>
      {t("cup-save")}
    </Button>
  );
  return (
    <Sheet title={sayTable(info, table)} onClose={onClose} footer={footer}>
      <p class="muted">
        {t("cup-correct-note")} {table.places === null && t("cup-decide-note")}
      </p>
      {table.entrants.map((entrant, seat) => (
        <Labelled key={entrant} label={nameOf(info, entrant)}>
          <Segmented
            name={`place-${seat}`}
            label={nameOf(info, entrant)}
            value={places[seat] ?? 1}
            options={options}
            onChange={(place) => setPlaces(places.map((was, each) => (each === seat ? place : was)))}
          />
        </Labelled>
      ))}
      {table.corrected && (
        <Button
          kind="quiet"
          icon="undo"
          data-do="uncorrect"
          onClick={send({ type: "result", table: table.id, places: null })}
        >
          {t("cup-uncorrect")}
        </Button>
      )}
    </Sheet>
  );
}
