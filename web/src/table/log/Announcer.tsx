import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { usePlay } from "../play";
import { type Line, wordsOf } from "./lines";

const MOST_ANNOUNCED = 12;

/** Tells a screen reader what happens, as it happens, and never the history. */
export function Announcer() {
  const play = usePlay();
  const [said, say] = useState<Line[]>([]);
  useEffect(
    () =>
      play.session.onEntries((entries) => {
        const lines = entries.slice(-MOST_ANNOUNCED).flatMap((entry) => wordsOf(play.scene, entry));
        say((before) => [...before, ...lines].slice(-MOST_ANNOUNCED));
      }),
    [play],
  );
  return (
    <div class="sr-only" role="log" aria-label={t("log-live")}>
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
