import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { botLevel } from "../home/choices";
import { t } from "../i18n";
import { LevelPicker } from "../lobby/LevelPicker";
import type { TableSheetProps } from "../room/props";
import { createTable } from "../session";
import { PlayerName } from "../table/Symbols";
import type { Snapshot } from "../table/snapshot";
import { transport } from "../transport";
import { attempt, Button, Labelled, Segmented, Sheet, useBusy } from "../ui";

/** Starts a new game from a move of this one, in any seat that was still playing then. */
export function PlayOn({
  session,
  table,
  snapshot,
  move,
  onClose,
}: TableSheetProps & { snapshot: Snapshot; move: number }) {
  const { players, turn } = snapshot.view;
  const open = [...players.keys()].filter((seat) => !snapshot.player(seat).out);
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
          options={open.map((value) => ({ value, label: <PlayerName snapshot={snapshot} seat={value} /> }))}
          onChange={setSeat}
        />
      </Labelled>
      <LevelPicker level={level} onChange={setLevel} />
    </Sheet>
  );
}
