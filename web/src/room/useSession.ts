import { useEffect, useState } from "preact/hooks";
import { Session } from "../session";
import { transport } from "../transport";

/** A table's live session, for as long as the screen is shown. Key the screen by `id`. */
export function useSession(id: string, watching = false): Session {
  const [session] = useState(() => new Session(transport, id, watching));
  useEffect(() => () => session.close(), [session]);
  return session;
}
