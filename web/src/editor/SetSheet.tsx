import { t } from "../i18n";
import { Button, Sheet } from "../ui";
import { Field, FindingLines, NumberInput } from "./controls";
import type { Editing } from "./editing";
import { addToSet, groupIds, kindInSets, putSetBefore, removeSet, squaresOf } from "./edits";
import { KeyFields } from "./KeyFields";
import { SquareRows } from "./Lists";
import { sayKind } from "./words";

interface Props {
  editing: Editing;
  id: string;
  onSquare: (index: number) => void;
  onClose: () => void;
}

export function SetSheet({ editing, id, onSquare, onClose }: Props) {
  const { draft, game, schema, snapshot } = editing;
  const kind = sayKind(kindInSets(game));
  const ids = groupIds(draft);
  const [before, after] = [ids[ids.indexOf(id) - 1], ids[ids.indexOf(id) + 1]];
  const order = (first = id, second = id) =>
    editing.change((next) => putSetBefore(next, game, first, second));
  const remove = () => {
    onClose();
    editing.change((next) => removeSet(next, game, id));
  };
  const rent = ["set_rents", id];
  const footer = (
    <Button kind="primary" main data-do="done" onClick={onClose}>
      {t("editor-done")}
    </Button>
  );
  return (
    <Sheet title={snapshot.setName(id)} class="editor-sheet" onClose={onClose} footer={footer}>
      <FindingLines
        findings={editing.findingsUnder(["groups", id]).filter(({ path }) => path.length === 2)}
      />
      <div class="editor-form">
        <KeyFields editing={editing} path={["groups", id]} keys={schema.group} />
        {game.tables.includes("set_rents") && (
          <Field
            label={t("editor-set-rent")}
            note={t("editor-set-rent-note")}
            findings={editing.findingsUnder(rent)}
            wide
          >
            <NumberInput
              name="set-rent"
              value={editing.at(rent)}
              onChange={(value) => editing.set(rent, value)}
            />
          </Field>
        )}
      </div>
      <SquareRows editing={editing} indexes={squaresOf(draft, id)} onOpen={onSquare} />
      <div class="editor-form">
        <Button data-do="set-earlier" disabled={!before} onClick={() => order(id, before)}>
          {t("editor-earlier")}
        </Button>
        <Button data-do="set-later" disabled={!after} onClick={() => order(after, id)}>
          {t("editor-later")}
        </Button>
        <Button
          icon="plus"
          data-do="add-to-set"
          disabled={draft.squares.length >= schema.most_squares}
          onClick={() => onSquare(editing.change((next) => addToSet(next, game, id, kind)))}
        >
          {kind}
        </Button>
        <Button icon="x" class="editor-remove" data-do="remove-set" onClick={remove}>
          {t("editor-remove-set")}
        </Button>
      </div>
    </Sheet>
  );
}
