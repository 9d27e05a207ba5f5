import { useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { botLevel } from "../home/choices";
import { t } from "../i18n";
import { LevelPicker } from "../lobby/LevelPicker";
import { isGamesFile, restoreGames, saveGames } from "../session/games-file";
import { deviceGames, type Refusal } from "../transport";
import { Button, download, Labelled, notify, Row, Segmented, Sheet, sayError, useBusy } from "../ui";
import { Download } from "./Keeping";

interface Unfinished {
  file: File;
  players: string[];
}

/** Asks who plays each seat of a record whose game is not over. */
function ChooseSeats({ players, onPlay }: Unfinished & { onPlay: (levels: (string | null)[]) => void }) {
  const [bots, setBots] = useState(players.map((_, seat) => seat > 0));
  const [level, setLevel] = useState(botLevel.value);
  const options = [
    { value: "person", label: t("device-seat-person") },
    { value: "bot", label: t("device-seat-bot") },
  ];
  const somebody = bots.includes(false);
  return (
    <>
      <p>{t("device-record-unfinished")}</p>
      {players.map((name, seat) => (
        <Labelled key={name} label={name}>
          <Segmented
            name={`seat-${seat}`}
            label={name}
            value={bots[seat] ? "bot" : "person"}
            options={options}
            onChange={(kind) => setBots(bots.map((bot, each) => (each === seat ? kind === "bot" : bot)))}
          />
        </Labelled>
      ))}
      {bots.includes(true) && <LevelPicker level={level} onChange={setLevel} />}
      <Button
        kind="primary"
        main
        data-do="play-on"
        blocked={!somebody}
        onClick={() => somebody && onPlay(bots.map((bot) => (bot ? level : null)))}
      >
        {t(somebody ? "device-record-play" : "device-record-needs-person")}
      </Button>
    </>
  );
}

function Problem({ refusal }: { refusal: Refusal }) {
  return (
    <div role="alert">
      <p class="problem">{sayError(refusal)}</p>
      {refusal.code === "bad_record" && (
        <small class="device-cause muted" lang="en" dir="ltr">
          {refusal.message}
        </small>
      )}
    </div>
  );
}

/** Saves all of the device's games in one file, and opens such a file or a single game's record. */
export function Files({ onRestored, onClose }: { onRestored: () => void; onClose: () => void }) {
  const [problem, setProblem] = useState<Refusal | null>(null);
  const [unfinished, setUnfinished] = useState<Unfinished | null>(null);
  const [outcome, setOutcome] = useState("");
  const [busy, run] = useBusy();
  const chooser = useRef<HTMLInputElement>(null);

  const openRecord = async (file: File, levels: (string | null)[]) => {
    const opened = await deviceGames.openRecord(file, levels);
    if (opened.ok) navigate(`/t/${opened.value}`);
    else setProblem(opened);
  };
  const open = async (file: File) => {
    setProblem(null);
    setOutcome("");
    setUnfinished(null);
    if (await isGamesFile(file)) {
      const restored = await restoreGames(file);
      onRestored();
      if (!restored.ok) return setProblem(restored);
      const { games, boards, circles } = restored.value;
      const said = [
        (games > 0 || boards === 0) && t("device-restored", { count: games }),
        boards > 0 && t("boards-restored", { count: boards }),
        circles,
      ];
      const text = said.filter(Boolean).join(" ");
      // What became of circles takes longer to read than a notice stays.
      if (circles) return setOutcome(text);
      onClose();
      return notify(text);
    }
    const record = await deviceGames.readRecord(file);
    if (!record.ok) setProblem(record);
    else if (record.value.may_seat_bots) setUnfinished({ file, players: record.value.players });
    else await openRecord(file, []);
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Without this, choosing the same file again would fire no change event.
    if (file)
      void run(() => open(file)).then(() => {
        input.value = "";
      });
  };
  const save = () => download(saveGames(), `dorehami-games-${new Date().toISOString().slice(0, 10)}.json`);
  return (
    <Sheet title={t("device-files")} onClose={onClose}>
      {unfinished ? (
        <ChooseSeats {...unfinished} onPlay={(levels) => run(() => openRecord(unfinished.file, levels))} />
      ) : (
        <div class="rows">
          <Row
            name="save-games"
            icon="download"
            title={t("device-save")}
            note={t("device-save-note")}
            onClick={() => run(save)}
          />
          <Row
            name="open-file"
            icon="note"
            title={t("device-open")}
            note={t("device-open-note")}
            onClick={() => busy || chooser.current?.click()}
          />
        </div>
      )}
      <input ref={chooser} type="file" hidden onChange={choose} />
      {busy && <p role="status">{t("app-loading")}</p>}
      {busy && <Download />}
      {outcome && (
        <p role="status" data-restored>
          {outcome}
        </p>
      )}
      {problem && <Problem refusal={problem} />}
    </Sheet>
  );
}
