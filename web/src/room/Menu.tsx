import { useLayoutEffect, useState } from "preact/hooks";
import { rewriteAddress } from "../app/layer-history";
import { Preferences } from "../app/Preferences";
import { address, linkTo } from "../app/router";
import { isStatic } from "../app/site";
import { INVITING, MoveToServer } from "../device/MoveToServer";
import { OnlyThisDevice } from "../device/OnlyThisDevice";
import { FairDiceSheet } from "../fair/FairDiceSheet";
import { t } from "../i18n";
import { BotPace } from "../lobby/SettingControls";
import { TableRules } from "../lobby/TableRules";
import { TvLink } from "../lobby/TvLink";
import { useSettings } from "../lobby/useSettings";
import { useController, useResign, useShowOdds } from "../table";
import { isOnDevice } from "../transport";
import { attempt, Confirm, IconButton, Row, Sheet, Switch, sound } from "../ui";
import { ClaimSeat } from "./ClaimSeat";
import { MoveSeat } from "./MoveSeat";
import { People } from "./People";
import type { TableProps, TableSheetProps } from "./props";

type Part =
  "menu" | "people" | "table-rules" | "settings" | "tv" | "fair" | "claim" | "time" | "move" | "to-server";
type MenuProps = TableSheetProps & { show: (part: Part) => void };

/** Lists what a player can do about their own seat, and what the host can do about the clock. */
function SeatRows({ session, table, show, onClose }: MenuProps) {
  const resign = useResign();
  const seat = session.ownSeat;
  if (seat === null || table.phase !== "playing") return null;
  const closing = (action: () => unknown) => () => {
    onClose();
    action();
  };
  const alone = isOnDevice(table.id);
  const mayLeave = session.isStillIn(seat) && !table.settings.banker && !table.seats[seat]?.stand_in;
  const pause = closing(() => attempt(session.aboutTable("pause")));
  const stepAway = closing(() => attempt(session.aboutSeat("step_away", seat)));
  return (
    <div class="rows">
      {!table.paused && !table.play_now && !table.round && (
        <Row name="pause" icon="pause" title={t("room-pause")} note={t("room-pause-note")} onClick={pause} />
      )}
      {mayLeave && (
        <Row
          name="step-away"
          icon="bot"
          title={t("room-step-away")}
          note={t("room-step-away-note")}
          onClick={stepAway}
        />
      )}
      {alone && !isStatic && (
        <Row
          name="to-server"
          icon="people"
          title={t("device-move")}
          note={t("device-move-note")}
          onClick={() => show("to-server")}
        />
      )}
      {!alone && !table.round && (
        <Row name="move-seat" icon="phone" title={t("room-move")} onClick={() => show("move")} />
      )}
      {!alone && session.isHost.value && (
        <Row
          name="give"
          icon="key"
          title={t("room-give-row")}
          note={t("room-give-row-note")}
          onClick={() => show("people")}
        />
      )}
      {session.isHost.value && !session.view.value?.time_called && (
        <Row name="call-time" icon="clock" title={t("room-time")} onClick={() => show("time")} />
      )}
      {resign && <Row name="resign" icon="flag" title={resign.label} onClick={closing(resign.ask)} />}
    </div>
  );
}

function Menu(props: MenuProps) {
  const { session, table, show, onClose } = props;
  const [settings, change] = useSettings(session, table);
  const showOdds = useShowOdds();
  const alone = isOnDevice(table.id);
  const paced = session.isHost.value && table.phase === "playing" && table.seats.some(({ bot }) => bot);
  return (
    <Sheet title={t("menu-title")} onClose={onClose}>
      {table.round && (
        <div class="rows">
          <Row name="cup" icon="cup" title={t("room-cup")} href={linkTo(`/cup/${table.round.tournament}`)} />
        </div>
      )}
      {paced && <BotPace settings={settings} change={change} />}
      <Switch
        name="sound"
        label={t("menu-sound")}
        checked={sound.value}
        onChange={(on) => {
          sound.value = on;
        }}
      />
      <div class="rows rows-paired">
        <Row name="rules" icon="book" title={t("room-rules")} href={linkTo(`/rules/${table.game}`)} />
        <Row name="table-rules" icon="tune" title={t("lobby-rules")} onClick={() => show("table-rules")} />
        <Row name="people" icon="people" title={t("room-people")} onClick={() => show("people")} />
        <Row name="settings" icon="globe" title={t("room-settings")} onClick={() => show("settings")} />
        <Row name="fair" icon="shield" title={t("fair-title")} onClick={() => show("fair")} />
        {!alone && <Row name="tv" icon="tv" title={t("room-tv")} onClick={() => show("tv")} />}
        {showOdds && (
          <Row
            name="odds"
            icon="eye"
            title={t("odds-title")}
            onClick={() => {
              onClose();
              showOdds();
            }}
          />
        )}
        {!alone && !table.round && (
          <Row name="claim" icon="key" title={t("room-claim")} onClick={() => show("claim")} />
        )}
      </div>
      <SeatRows {...props} />
      {isStatic && <OnlyThisDevice />}
      <div class="rows">
        <Row name="home" icon="exit" title={t("app-home")} note={t("room-home-note")} href={linkTo("/")} />
      </div>
    </Sheet>
  );
}

function CallTime({ session, table, onClose }: TableSheetProps) {
  const { tapGuard } = useController();
  // The button that confirms may open under the finger that tapped the menu's row.
  useLayoutEffect(() => tapGuard.screenChanged(), []);
  const call = () => {
    onClose();
    attempt(session.aboutTable("time"));
  };
  return (
    <Confirm title={t("room-time")} action={t("room-time-yes")} onConfirm={call} onClose={onClose}>
      <p>{t(`room-time-${table.game}`)}</p>
    </Confirm>
  );
}

function Settings({ onClose }: TableSheetProps) {
  return (
    <Sheet title={t("room-settings")} onClose={onClose}>
      <Preferences />
    </Sheet>
  );
}

const SHEETS = {
  menu: Menu,
  people: People,
  "table-rules": TableRules,
  settings: Settings,
  tv: TvLink,
  fair: FairDiceSheet,
  claim: ClaimSeat,
  move: MoveSeat,
  time: CallTime,
  "to-server": MoveToServer,
};

export function MenuButton({ session, table }: TableProps) {
  const [part, show] = useState<Part | null>(address.peek().hash === INVITING ? "people" : null);
  useLayoutEffect(() => {
    // A reload must not open the list again.
    if (address.peek().hash === INVITING) rewriteAddress(linkTo(`/t/${table.id}`));
  }, []);
  const Shown = part && SHEETS[part];
  return (
    <>
      <IconButton icon="menu" label={t("menu-title")} data-do="menu" onClick={() => show("menu")} />
      {Shown && <Shown session={session} table={table} show={show} onClose={() => show(null)} />}
    </>
  );
}
