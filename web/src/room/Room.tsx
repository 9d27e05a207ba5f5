import "./room.css";
import { boardTitle } from "../app/catalog";
import { useTitle } from "../app/document";
import { lazy } from "../app/lazy";
import { Bank } from "../bank/screens";
import { useFollowing } from "../circles/screens";
import { Lobby } from "../lobby/Lobby";
import { Table } from "../table";
import { isOnDevice } from "../transport";
import { ChatButton } from "./Chat";
import { ChatBubbles } from "./ChatBubbles";
import { Connecting } from "./Connecting";
import { EndButtons } from "./EndButtons";
import { MenuButton } from "./Menu";
import { Notices } from "./Notices";
import type { TableProps } from "./props";
import { useSession } from "./useSession";
import { useTableToasts } from "./useTableToasts";
import { useWakeLock } from "./useWakeLock";

const Waiting = lazy(async () => (await import("../strangers/Waiting")).load());

function Game({ session, table }: TableProps) {
  useTitle(boardTitle(table.game, session.edition.value?.name));
  // A phone that falls asleep while others play loses its connection.
  useWakeLock(table.phase === "playing" && !table.paused);
  const header = (
    <>
      {!isOnDevice(table.id) && <ChatButton session={session} />}
      <MenuButton session={session} table={table} />
    </>
  );
  return (
    <Table
      session={session}
      header={header}
      notice={<Notices session={session} table={table} />}
      extras={<EndButtons session={session} table={table} />}
    />
  );
}

/** Shows a table's lobby, and then its game. */
export function Room({ id }: { id: string }) {
  const session = useSession(id);
  useTableToasts(session);
  useFollowing(session);
  const table = session.table.value;
  if (!table || session.failure.value) return <Connecting session={session} />;
  if (table.bank) return <Bank session={session} table={table} bank={table.bank} />;
  const Screen = table.phase === "lobby" ? (table.play_now ? Waiting : Lobby) : Game;
  return (
    <>
      <Screen session={session} table={table} />
      <ChatBubbles session={session} />
    </>
  );
}
