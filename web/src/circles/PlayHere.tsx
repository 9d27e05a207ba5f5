import { useState } from "preact/hooks";
import { fewestPlayers, mostPlayers } from "../app/catalog";
import { Download } from "../device/Keeping";
import { t } from "../i18n";
import type { CircleInfo } from "../transport";
import { Button, Sheet } from "../ui";
import { useGoToTable, Who } from "./parts";
import { playHere } from "./playing";
import { sayUsual } from "./Usual";
import { presentIn } from "./words";

/** Asks who is playing on this device. Everyone is, if the table has room for them all. */
export function PlayHere({
  circle,
  banker,
  onClose,
}: {
  circle: CircleInfo;
  banker: boolean;
  onClose: () => void;
}) {
  const members = presentIn(circle);
  const [ids, setIds] = useState(members.length <= mostPlayers() ? members.map(({ id }) => id) : [circle.me]);
  const [busy, go] = useGoToTable();
  const playing = ids.flatMap((id) => members.filter((member) => member.id === id));
  const tooFew = playing.length < fewestPlayers();
  const toggle = (id: number) =>
    setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id].slice(0, mostPlayers()));
  const footer = (
    <div class="stack">
      {busy && <Download />}
      <Button
        kind="primary"
        main
        data-do="start"
        blocked={tooFew}
        aria-busy={busy}
        onClick={() => tooFew || go(() => playHere(circle, playing, banker))}
      >
        {tooFew ? t("circle-need-two") : t("lobby-start", { count: playing.length })}
      </Button>
    </div>
  );
  return (
    <Sheet title={t("circle-who-plays")} onClose={onClose} footer={footer}>
      <div class="circle-chips">
        {members.map((member) => (
          <button
            type="button"
            key={member.id}
            data-member={member.id}
            aria-pressed={ids.includes(member.id)}
            onClick={() => toggle(member.id)}
          >
            <Who who={member} />
          </button>
        ))}
      </div>
      <small class="muted">{sayUsual(circle)}</small>
      {banker && <small class="muted">{t("circle-seating-order")}</small>}
    </Sheet>
  );
}
