import { useEffect, useState } from "preact/hooks";
import { shownBoard } from "../i18n";
import { Session } from "../session";
import { transport } from "../transport";

/** Keeps a session open for as long as the screen is shown. The screen must be keyed by `id`. */
export function useSession(id: string, watching = false): Session {
  const [session] = useState(() => new Session(transport, id, watching));
  // It is set while rendering, so that the screen's first words already have the board's names.
  shownBoard.squares = session.edition.value?.squares;
  useEffect(() => {
    const onStorage = () => session.followOtherTabs();
    addEventListener("storage", onStorage);
    return () => {
      removeEventListener("storage", onStorage);
      if (shownBoard.squares === session.edition.peek()?.squares) shownBoard.squares = undefined;
      session.close();
    };
  }, [session]);
  return session;
}
