import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Controller } from "../controller";
import { playSound } from "./sound";

/** Chimes and vibrates when this device is asked to decide, and says so in a hidden tab's title. */
export function useTurnAlert(controller: Controller): void {
  const { waiting, offers, turn, pending } = controller.snapshot.view;
  // An auction comes back to a bidder every few seconds, so it alerts only when it opens.
  const asked = pending?.kind === "auction" ? (pending.bidders ?? waiting) : waiting;
  const wanted = [...asked, ...offers.map((offer) => offer.to)].some((seat) => controller.isLocal(seat));
  useEffect(() => {
    if (!wanted) return;
    playSound("alert");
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
