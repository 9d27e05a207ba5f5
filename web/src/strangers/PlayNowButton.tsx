import "./strangers.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { attempt, Button, useBusy } from "../ui";
import { playNow } from "./play-now";

/** `onSeated` is not called if the player has gone to another page meanwhile. */
export function PlayNowButton({ edition, onSeated }: { edition: string; onSeated: (id: string) => void }) {
  const [busy, run] = useBusy();
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  const sit = async () => {
    const seated = await attempt(playNow(edition));
    if (seated.ok && shown.current) onSeated(seated.value);
  };
  return (
    <Button main icon="bolt" data-do="play-now" aria-busy={busy} onClick={() => run(sit)}>
      {t("open-play-now")}
    </Button>
  );
}
