import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { botLevel } from "../home/choices";
import { t } from "../i18n";
import { LevelPicker } from "../lobby/LevelPicker";
import type { InSheet } from "../room/props";
import { createTable } from "../session";
import { Who } from "../table/Marks";
import type { Scene } from "../table/scene";
import { transport } from "../transport";
import { attempt, Button, Labelled, Segmented, Sheet, useBusy } from "../ui";

/** A new game from a moment of this one, in any seat that was still playing. */
export function PlayOn({ session, table, scene, move, onClose }: InSheet & { scene: Scene; move: number }) {
  const { players, turn } = scene.view;
  const open = [...players.keys()].filter((seat) => !scene.player(seat).out);
  const [seat, setSeat] = useState(
    session.seats.value.find((mine) => open.includes(mine)) ??
      open.find((each) => each === turn) ??
      open[0] ??
      0,
  );
  const [level, setLevel] = useState(botLevel.value);
  const [busy, run] = useBusy();
  const play = async () => {
    const seats = table.seats.map(({ name, mark }, each) => ({
      name,
      mark,
      bot: each === seat ? null : level,
    }));
    const wanted = { edition: table.settings.edition, play_on: { table: table.id, move }, seats };
    const made = await attempt(createTable(transport, wanted));
    if (made.ok) navigate(`/t/${made.value}`);
  };
  const footer = (
    <Button kind="primary" main icon="dice" data-do="start" aria-busy={busy} onClick={() => run(play)}>
      {t("home-bots")}
    </Button>
  );
  return (
    <Sheet title={t("review-play-on")} class="review-play-on" onClose={onClose} footer={footer}>
      <p>{t("review-play-on-note")}</p>
      <Labelled label={t("review-play-as")}>
        <Segmented
          name="seat"
          label={t("review-play-as")}
          value={seat}
          options={open.map((value) => ({ value, label: <Who scene={scene} seat={value} /> }))}
          onChange={setSeat}
        />
      </Labelled>
      <LevelPicker level={level} onChange={setLevel} />
    </Sheet>
  );
}
