import { OnlyThisDevice } from "../device/OnlyThisDevice";
import { ClaimSeat } from "../room/ClaimSeat";
import { MoveSeat } from "../room/MoveSeat";
import { linkOf } from "./links";
import "./lobby.css";
import { useState } from "preact/hooks";
import { boardTitle, fewestPlayers, mostPlayers } from "../app/catalog";
import { Page } from "../app/Page";
import { address, navigate } from "../app/router";
import { TableCircle } from "../circles/screens";
import { t } from "../i18n";
import { ChatButton } from "../room/Chat";
import { Offline } from "../room/Notices";
import type { TableProps } from "../room/props";
import { forgetGame } from "../session";
import { playerToken } from "../session/player";
import { AmongStrangers } from "../strangers/screens";
import { isOnDevice, type TableInfo } from "../transport";
import { Arch, attempt, Button, Row, useBusy } from "../ui";
import { BoardSheet } from "./BoardSheet";
import { JoinCodes, LinkBox } from "./Invite";
import { MyBoardsSheet } from "./MyBoardsSheet";
import { myName } from "./names";
import { rulesLine } from "./options";
import { Roster } from "./Roster";
import { SeatForm, type TypedName } from "./SeatForm";
import { Seats } from "./Seats";
import { TableRules } from "./TableRules";
import { TvLink } from "./TvLink";
import { useRecentChange } from "./useRecentChange";

/** With this at the end of its address, a lobby asks for players' names in place of showing the QR code. */
export const ON_ONE_DEVICE = "#here";

export function tableName({ seats, host }: TableInfo): string {
  const name = seats[host ?? -1]?.name;
  return name ? t("lobby-title", { name }) : t("lobby-title-new");
}

export function TableHeading({ session, table }: TableProps) {
  return (
    <>
      <h1>{tableName(table)}</h1>
      <small>{boardTitle(table.game, session.edition.value?.name)}</small>
    </>
  );
}

/** A name that has been `typed` but not added counts too, and is seated first. */
function Start({ session, table, typed }: TableProps & { typed: TypedName | null }) {
  const [busy, run] = useBusy();
  const count = table.seats.length + Number(typed !== null);
  const tooFew = count < fewestPlayers();
  // On a phone this button lies under a sheet's, such as "Remove", so a late or second tap lands on it.
  const justShrunk = useRecentChange(table.seats.length) < 0;
  const start = ({ detail }: MouseEvent) => {
    if (justShrunk || detail > 1) return;
    void run(async () => (!typed || (await typed.submit())) && attempt(session.aboutTable("start")));
  };
  if (!session.isHost.value) {
    return <p role="status">{t("lobby-waiting", { name: table.seats[table.host ?? -1]?.name ?? "" })}</p>;
  }
  return (
    <Button
      kind="primary"
      main
      data-do="start"
      blocked={tooFew || justShrunk}
      aria-busy={busy}
      onClick={start}
    >
      {tooFew
        ? t("lobby-need-two")
        : t(typed ? "lobby-add-and-start" : "lobby-start", { count, name: typed?.name ?? "" })}
    </Button>
  );
}

export function Lobby({ session, table }: TableProps) {
  const [sheet, setSheet] = useState<"rules" | "board" | "my-boards" | "tv" | "move" | "claim" | null>(null);
  const [adding, setAdding] = useState(address.value.hash === ON_ONE_DEVICE);
  const [typed, setTyped] = useState<TypedName | null>(null);
  const seated = session.seats.value.length > 0;
  const full = table.seats.length >= mostPlayers();
  const close = () => setSheet(null);

  const sit = async (name: string, mark?: number) => {
    const result = await session.join(name, mark);
    if (result.ok && !seated) myName.value = name;
    return result;
  };
  const leave = async () => {
    const mine = table.seats.filter((_, seat) => session.seats.value.includes(seat));
    for (const { id } of mine) if (!(await attempt(session.remove(id))).ok) return;
    await forgetGame(table.id);
    navigate("/");
  };
  const swap = (value: boolean) => {
    setAdding(value);
    scrollTo(0, 0);
  };

  const alone = isOnDevice(table.id);
  const asking = !full && (adding || !seated || alone);
  const hero = (
    <div class="lobby-arch" data-asking={asking}>
      <Arch heading={<TableHeading session={session} table={table} />}>
        {(asking || alone) && <Roster players={table.seats} />}
        {asking ? (
          <SeatForm
            table={table}
            label={t(seated ? "lobby-next-name" : "lobby-your-name")}
            action={t(seated ? "lobby-add-player" : "lobby-sit")}
            name={seated ? "" : myName.peek()}
            ifTaken={seated ? undefined : t("lobby-name-yours", { button: t("room-claim") })}
            onSubmit={sit}
            onTyped={setTyped}
          />
        ) : (
          <JoinCodes table={table} />
        )}
      </Arch>
    </div>
  );
  const footer = seated ? (
    <Start session={session} table={table} typed={typed} />
  ) : (
    full && <p role="status">{t("lobby-full")}</p>
  );
  return (
    <Page
      screen="lobby"
      title={tableName(table)}
      game={table.game}
      tools={!alone && <ChatButton session={session} />}
      hero={hero}
      footer={footer}
    >
      <Offline session={session} />
      {!asking && !alone && <LinkBox link={linkOf(table)} />}
      {table.settings.banker && <p class="lobby-aside">{t("lobby-banker")}</p>}
      <div class="rows">
        {!seated && !alone && table.seats.length > 0 && (
          <Row
            name="claim"
            icon="key"
            title={t("room-claim")}
            note={t("room-claim-note")}
            onClick={() => setSheet("claim")}
          />
        )}
        <Row
          name="table-rules"
          icon="tune"
          title={t("lobby-rules")}
          note={rulesLine(session, table)}
          onClick={() => setSheet("rules")}
        />
      </div>
      {playerToken.value && <TableCircle session={session} table={table} />}
      <Seats session={session} table={table} />
      {table.strangers && <AmongStrangers session={session} table={table} listing />}
      <div class="rows">
        {seated && asking && !alone && (
          <Row name="invite" icon="qr" title={t("lobby-invite")} onClick={() => swap(false)} />
        )}
        {seated && !asking && !full && (
          <Row name="add-player" icon="phone" title={t("lobby-on-this-device")} onClick={() => swap(true)} />
        )}
        <Row
          name="board"
          icon="deeds"
          title={t(session.isHost.value ? "upload-row-host" : "upload-row")}
          onClick={() => setSheet("board")}
        />
        <Row name="my-boards" icon="home" title={t("boards-title")} onClick={() => setSheet("my-boards")} />
        {!alone && <Row name="tv" icon="tv" title={t("lobby-tv")} onClick={() => setSheet("tv")} />}
        {seated && !alone && (
          <Row name="move-seat" icon="phone" title={t("room-move")} onClick={() => setSheet("move")} />
        )}
        {seated && !alone && (
          <Row name="claim" icon="key" title={t("room-claim")} onClick={() => setSheet("claim")} />
        )}
        {seated && <Row name="leave" icon="exit" title={t("lobby-leave")} onClick={leave} />}
      </div>
      {alone && <OnlyThisDevice />}
      {sheet === "rules" && <TableRules session={session} table={table} onClose={close} />}
      {sheet === "board" && <BoardSheet session={session} table={table} onClose={close} />}
      {sheet === "my-boards" && <MyBoardsSheet session={session} table={table} onClose={close} />}
      {sheet === "move" && <MoveSeat session={session} table={table} onClose={close} />}
      {sheet === "claim" && <ClaimSeat session={session} onClose={close} />}
      {sheet === "tv" && <TvLink table={table} onClose={close} />}
    </Page>
  );
}
