import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useController } from "../controller";
import { withoutRepeatedTime } from "./entries";
import { type Line, wordsOf } from "./lines";

const MOST_ANNOUNCED = 12;

/** Tells a screen reader what happens, as it happens, and never the history. */
export function Announcer() {
  const controller = useController();
  const [said, say] = useState<Line[]>([]);
  useEffect(
    () =>
      controller.session.onEntries((entries) => {
        const shown = withoutRepeatedTime(controller.session.log.value).filter((entry) =>
          entries.includes(entry),
        );
        const lines = shown.slice(-MOST_ANNOUNCED).flatMap((entry) => wordsOf(controller.snapshot, entry));
        say((before) => [...before, ...lines].slice(-MOST_ANNOUNCED));
      }),
    [controller],
  );
  return (
    <div class="sr-only" role="log" aria-label={t("log-live")}>
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
