import { useEffect, useState } from "preact/hooks";
import { Session } from "../session";
import { transport } from "../transport";

/** Keeps a session open for as long as the screen is shown. The screen must be keyed by `id`. */
export function useSession(id: string, watching = false): Session {
  const [session] = useState(() => new Session(transport, id, watching));
  useEffect(() => {
    const onStorage = () => session.followOtherTabs();
    addEventListener("storage", onStorage);
    return () => {
      removeEventListener("storage", onStorage);
      session.close();
    };
  }, [session]);
  return session;
}
