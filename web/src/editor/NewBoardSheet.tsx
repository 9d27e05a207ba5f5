import { useState } from "preact/hooks";
import { GAMES } from "../app/games";
import { navigate } from "../app/router";
import { game as chosenGame } from "../home/choices";
import { localName, t } from "../i18n";
import { addBoard } from "../session/my-boards";
import type { Edition } from "../transport";
import { Button, Labelled, Segmented, Sheet } from "../ui";
import { Field, Select, TextInput } from "./controls";
import type { Schema } from "./schema";

const BLANK = "blank";
const USUAL_SIZE = 28;

export function NewBoardSheet({ schema, onClose }: { schema: Schema; onClose: () => void }) {
  const [name, setName] = useState("");
  const [game, setGame] = useState(chosenGame.value);
  const [wanted, setFrom] = useState(BLANK);
  const [size, setSize] = useState(USUAL_SIZE);
  const { built_in, blanks } = schema.games[game];
  const from = wanted in built_in ? wanted : BLANK;
  const make = () => {
    const model = (built_in[from] ?? blanks.find(({ squares }) => squares.length === size)) as Edition;
    navigate(`/boards/${addBoard({ ...model, name: name.trim() || t("boards-unnamed") })}`);
  };
  const footer = (
    <Button kind="primary" main data-do="make" onClick={(event) => event.detail < 2 && make()}>
      {t("editor-make")}
    </Button>
  );
  const starts = [
    [BLANK, t("editor-blank")] as const,
    ...Object.entries(built_in).map(([id, board]) => [id, localName(board.name)] as const),
  ];
  return (
    <Sheet title={t("editor-new")} class="editor-sheet" onClose={onClose} footer={footer}>
      <Field label={t("editor-board-name")}>
        <TextInput name="name" value={name} placeholder={t("editor-name-example")} onChange={setName} />
      </Field>
      <Labelled label={t("lobby-game")}>
        <Segmented
          name="game"
          label={t("lobby-game")}
          value={game}
          options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
          onChange={setGame}
        />
      </Labelled>
      <div class="editor-form">
        <Field label={t("editor-start-from")} wide={from !== BLANK}>
          <Select name="from" value={from} options={starts} onChange={setFrom} />
        </Field>
        {from === BLANK && (
          <Field label={t("editor-size")}>
            <Select
              name="size"
              value={size}
              options={blanks.map(({ squares: { length: count } }) => [
                count,
                t("editor-size-option", { count }),
              ])}
              onChange={setSize}
            />
          </Field>
        )}
      </div>
    </Sheet>
  );
}
