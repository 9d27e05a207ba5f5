import { useEffect } from "preact/hooks";
import { useTitle } from "../app/document";
import { Page } from "../app/Page";
import { LanguageButton } from "../app/Preferences";
import { navigate } from "../app/router";
import { Bank } from "../bank/screens";
import { t } from "../i18n";
import { JoinCodes } from "../lobby/Invite";
import { TableHeading, tableName } from "../lobby/Lobby";
import { linkOf } from "../lobby/links";
import { rulesLine } from "../lobby/options";
import { Seats } from "../lobby/Seats";
import { TvTable } from "../table";
import { Arch } from "../ui";
import { ChatBubbles } from "./ChatBubbles";
import { Connecting } from "./Connecting";
import { CodesGiven, Offline, Paused, Vote } from "./Notices";
import type { TableProps } from "./props";
import { useSession } from "./useSession";
import { useWakeLock } from "./useWakeLock";

function TvLobby({ session, table }: TableProps) {
  const host = table.seats[table.host ?? -1];
  const hero = (
    <div class="lobby-arch">
      <Arch heading={<TableHeading session={session} table={table} />}>
        <JoinCodes table={table} />
      </Arch>
    </div>
  );
  return (
    <Page screen="tv-lobby" title={tableName(table)} game={table.game} hero={hero}>
      <Offline session={session} />
      <p class="room-address" dir="ltr">
        {linkOf(table)}
      </p>
      <Seats session={session} table={table} />
      <p class="lobby-aside">{rulesLine(session, table)}</p>
      <p class="muted">{host ? t("lobby-waiting", { name: host.name }) : t("room-tv-waiting")}</p>
    </Page>
  );
}

function TvGame({ session, table }: TableProps) {
  useTitle(tableName(table));
  const aside = (
    <div class="room-tv-aside">
      <Offline session={session} />
      {table.paused ? <Paused session={session} /> : <Vote session={session} table={table} />}
      <CodesGiven table={table} />
      <JoinCodes table={table} />
    </div>
  );
  return <TvTable session={session} aside={aside} tools={<LanguageButton />} />;
}

/** Shows a table on a shared screen, which holds no seat and follows the players to a rematch. */
export function Tv({ id }: { id: string }) {
  const session = useSession(id, true);
  const table = session.table.value;
  const rematch = table?.rematch;
  useWakeLock(true);
  useEffect(() => {
    if (rematch) navigate(`/t/${rematch}/tv`, { replace: true });
  }, [rematch]);
  if (!table || session.failure.value) return <Connecting session={session} />;
  if (table.bank) return <Bank session={session} table={table} bank={table.bank} tv />;
  const Screen = table.phase === "lobby" ? TvLobby : TvGame;
  return (
    <>
      <Screen session={session} table={table} />
      <ChatBubbles session={session} />
    </>
  );
}
