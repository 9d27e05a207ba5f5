import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { TableProps, TableSheetProps } from "../room/props";
import { spectatorName } from "../room/spectator-name";
import { muted } from "../session";
import { attempt, Button, Confirm, Icon, Row, SeatMark, Sheet, Switch } from "../ui";
import { type Other, othersAt } from "./others";
import { withWords } from "./words";

const MOST_MUTED = 500;

function Mute({ sender, name }: { sender: string; name: string }) {
  const isMuted = muted.value.includes(sender);
  const toggle = () => {
    const rest = muted.value.filter((each) => each !== sender);
    muted.value = isMuted ? rest : [...rest, sender].slice(-MOST_MUTED);
  };
  const label = t(isMuted ? "open-unmute" : "open-mute");
  return (
    <Button
      kind="quiet"
      data-do={isMuted ? "unmute" : "mute"}
      aria-label={`${label}: ${name}`}
      onClick={toggle}
    >
      {label}
    </Button>
  );
}

function Others({ session, table, onClose }: TableSheetProps) {
  const [removing, setRemoving] = useState<Other | null>(null);
  const others = othersAt(table, session.seats.value, session.wholeChat.value);
  const mayRemove = table.play_now ? session.seats.value.length > 0 : session.isHost.value;
  const remove = (spectator: string) => {
    setRemoving(null);
    void attempt(session.removeSpectator(spectator));
  };
  return (
    <Sheet title={t("open-others")} onClose={onClose}>
      <p class="muted">{t(others.length ? "open-mute-note" : "open-nobody")}</p>
      <ul class="rows">
        {others.map((other) => {
          const { sender, mark } = other;
          const name = other.name ?? spectatorName(sender);
          return (
            <li key={sender} class="lobby-seat" data-other={mark === null ? "spectator" : "player"}>
              {mark === null ? <Icon name="eye" /> : <SeatMark mark={mark} size={24} />}
              <span class="lobby-who">
                <bdi>{name}</bdi>
                {muted.value.includes(sender) && <span class="chip">{t("open-muted")}</span>}
              </span>
              {mayRemove && mark === null && (
                <Button
                  kind="quiet"
                  data-do="remove-spectator"
                  aria-label={`${t("open-remove")}: ${name}`}
                  onClick={() => setRemoving(other)}
                >
                  {t("open-remove")}
                </Button>
              )}
              <Mute sender={sender} name={name} />
            </li>
          );
        })}
      </ul>
      {removing && (
        <Confirm
          title={t("open-remove-ask", { name: spectatorName(removing.sender) })}
          action={t("open-remove")}
          onConfirm={() => remove(removing.sender)}
          onClose={() => setRemoving(null)}
        >
          <p>{t("open-remove-note")}</p>
        </Confirm>
      )}
    </Sheet>
  );
}

/** The host has a switch, and the others are told when strangers can find the table. */
function Listing({ session, table }: TableProps) {
  const listed = table.strangers?.listed ?? false;
  if (table.phase === "over") return null;
  if (!session.isHost.value) return listed ? <p class="lobby-aside">{t("open-is-listed")}</p> : null;
  return (
    <Switch
      name="listed"
      label={t("open-list")}
      note={t(`open-list-${table.phase}`)}
      checked={listed}
      onChange={(wanted) => attempt(session.setListed(wanted))}
    />
  );
}

/** Leads to muting and removing people, and with `listing` also lets the host list the table. */
function AmongStrangers({ session, table, listing }: TableProps & { listing?: boolean }) {
  const [open, setOpen] = useState(false);
  const alone = othersAt(table, session.seats.value, session.wholeChat.value).length === 0;
  return (
    <>
      {listing && <Listing session={session} table={table} />}
      {!alone && (
        <div class="rows">
          <Row
            name="others"
            icon="shield"
            title={t(session.isHost.value ? "open-mute-or-remove" : "open-mute-someone")}
            onClick={() => setOpen(true)}
          />
        </div>
      )}
      {open && <Others session={session} table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

export const load = () => withWords(AmongStrangers);
