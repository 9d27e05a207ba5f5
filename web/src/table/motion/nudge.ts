import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Play } from "../play";
import { play as sound } from "./sound";

/** A chime and a buzz when the game comes round to this device, and a word in a hidden tab's title. */
export function useNudge(play: Play): void {
  const { waiting, offers, turn, pending } = play.scene.view;
  // An auction comes back to a bidder every few seconds, so it nudges only as it opens.
  const asked = pending?.kind === "auction" ? (pending.bidders ?? waiting) : waiting;
  const wanted = [...asked, ...offers.map((offer) => offer.to)].some((seat) => play.isLocal(seat));
  useEffect(() => {
    if (!wanted) return;
    sound("nudge");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    if (!document.hidden) return;
    const { title } = document;
    const restore = () => {
      document.title = title;
      document.removeEventListener("visibilitychange", restore);
    };
    document.title = t("table-title-nudge", { title });
    document.addEventListener("visibilitychange", restore);
    return restore;
  }, [wanted, turn]);
}
