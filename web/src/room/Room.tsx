import "./room.css";
import { boardTitle } from "../app/catalog";
import { useTitle } from "../app/document";
import { Lobby } from "../lobby/Lobby";
import { Table } from "../table";
import { Arriving } from "./Arriving";
import { ChatButton } from "./Chat";
import { ChatBubbles } from "./ChatBubbles";
import { Ending } from "./Ending";
import { MenuButton } from "./Menu";
import { Notices } from "./Notices";
import type { AtTable } from "./props";
import { useRoomNews } from "./useRoomNews";
import { useSession } from "./useSession";
import { useWakeLock } from "./useWakeLock";

function Game({ session, table }: AtTable) {
  useTitle(boardTitle(table.game, session.edition.value?.name));
  // A phone that falls asleep while others play drops off the table.
  useWakeLock(table.phase === "playing" && !table.paused);
  const header = (
    <>
      <ChatButton session={session} />
      <MenuButton session={session} table={table} />
    </>
  );
  return (
    <Table
      session={session}
      header={header}
      notice={<Notices session={session} table={table} />}
      extras={<Ending session={session} table={table} />}
    />
  );
}

/** A table's own address: its lobby, and then its game. */
export function Room({ id }: { id: string }) {
  const session = useSession(id);
  useRoomNews(session);
  const table = session.table.value;
  if (!table || session.failure.value) return <Arriving session={session} />;
  const Screen = table.phase === "lobby" ? Lobby : Game;
  return (
    <>
      <Screen session={session} table={table} />
      <ChatBubbles session={session} />
    </>
  );
}
