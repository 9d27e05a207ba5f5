import { useEffect } from "preact/hooks";
import { isStatic } from "../app/site";
import { sendTables, timesSent } from "./sending";

const EVERY_MS = 8000;

/** Sends the device's games, and calls `refresh` now, after each of them, and while others may be playing. */
export function useFresh(refresh: () => unknown, ...inputs: unknown[]): void {
  useEffect(() => void refresh(), [timesSent.value, ...inputs]);
  useEffect(() => {
    void sendTables();
    if (isStatic) return;
    const again = () => {
      if (document.hidden || navigator.onLine === false) return;
      void sendTables();
      refresh();
    };
    const timer = setInterval(again, EVERY_MS);
    document.addEventListener("visibilitychange", again);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", again);
    };
  }, inputs);
}
