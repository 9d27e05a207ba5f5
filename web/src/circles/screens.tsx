/** The rest of the client reaches circles through this file, so that a guest downloads none of them. */

import { useEffect } from "preact/hooks";
import { lazy } from "../app/lazy";
import type { Session } from "../session";
import { playerToken } from "../session/player";

const load = () => import(".").then((screens) => screens.withWords());

export const CirclePages = lazy(async () => (await load()).CirclePages);
export const MyCircles = lazy(async () => (await load()).MyCircles);
export const TableCircle = lazy(async () => (await load()).TableCircle);

/** Has a lasting player's seats and result kept, whenever either changes. */
export function useFollowing({ table, seats }: Session): void {
  useEffect(() => {
    const shown = table.peek();
    // What is not sent now is sent from the first page.
    if (shown && playerToken.peek())
      load().then(
        ({ sawTable }) => sawTable(shown),
        () => {},
      );
  }, [table.value?.phase, seats.value]);
}
