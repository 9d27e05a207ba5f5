import { LANGUAGES, language, localName, t } from "../i18n";
import type { Square } from "../transport";
import { Button, IconButton, Sheet } from "../ui";
import { Field, FindingLines, More, Select, TextInput } from "./controls";
import type { Editing } from "./editing";
import { addSquare, changeKind, kindInSets, moveSquare, removeSquares, rename } from "./edits";
import { KeyFields, Translation } from "./KeyFields";
import { rentsFromPrice } from "./money";
import { keysOf } from "./schema";
import { sayKey, sayKind, saySquare } from "./words";

interface Props {
  editing: Editing;
  index: number;
  onShow: (index: number) => void;
  onClose: () => void;
}

function Placing({ editing, index, onShow, onClose }: Props) {
  const { draft, snapshot, schema } = editing;
  const move = (to: number) => {
    editing.change((next, game) => moveSquare(next, game, index, to));
    onShow(to);
  };
  const add = () => {
    const kind = kindInSets(editing.game);
    editing.change((next, game) => addSquare(next, game, index + 1, kind, sayKind(kind)));
    onShow(index + 1);
  };
  const remove = () => {
    onClose();
    editing.change((next, game) => removeSquares(next, game, (square) => square === next.squares[index]));
  };
  const places = draft.squares.map((_, to) => [to, saySquare(snapshot, to)] as const).slice(1);
  return (
    <div class="editor-form">
      {index > 0 && (
        <Field label={t("editor-move-square")} wide>
          <Select name="place" value={index} options={places} onChange={move} />
        </Field>
      )}
      <Button
        icon="plus"
        data-do="add-square"
        disabled={draft.squares.length >= schema.most_squares}
        onClick={add}
      >
        {t("editor-add-after")}
      </Button>
      {index > 0 && (
        <Button icon="x" class="editor-remove" data-do="remove-square" onClick={remove}>
          {t("editor-remove-square")}
        </Button>
      )}
    </div>
  );
}

function Form({ editing, index }: Pick<Props, "editing" | "index">) {
  const path = ["squares", index];
  const square = editing.snapshot.square(index);
  const { kind } = square;
  const { required = {}, optional = {} } = editing.game.kinds[kind] ?? {};
  const { name: _, ...extras } = editing.schema.square;
  const fields = Object.keys({ ...keysOf(editing.game.kinds[kind]), ...editing.schema.square });
  const kinds = Object.keys(editing.game.kinds).filter((each) => each !== editing.draft.squares[0]?.kind);
  const setName = (text: string) =>
    editing.change((next) => rename(next.squares[index] as Square, text), [...path, "name"]);
  const setKind = (to: string) =>
    editing.change((next, game) => changeKind(next, game, index, to, sayKind(to)));
  return (
    <>
      <FindingLines
        findings={editing.findingsUnder(path).filter((each) => !fields.includes(String(each.path[2])))}
      />
      <div class="editor-form">
        <Field label={sayKey("name")} findings={editing.findingsUnder([...path, "name"])} wide>
          <TextInput name="name" value={localName(square.name)} onChange={setName} />
        </Field>
        {index > 0 && (
          <Field label={sayKey("kind")} wide={!("group" in required)}>
            <Select
              name="kind"
              value={kind}
              options={kinds.map((each) => [each, sayKind(each)])}
              onChange={setKind}
            />
          </Field>
        )}
        <KeyFields editing={editing} path={path} keys={required} owner={kind} />
        <KeyFields editing={editing} path={path} keys={optional} owner={kind} optional />
        {"price" in required && (
          <Button
            icon="bulb"
            class="editor-wide"
            data-do="rents"
            disabled={!square.price}
            onClick={() => editing.change((next, game) => rentsFromPrice(next, game, index))}
          >
            {t("editor-rents")}
          </Button>
        )}
      </div>
      <More
        label={t("editor-square-more")}
        open={Object.keys(extras).some((key) => editing.findingsUnder([...path, key]).length)}
      >
        {Object.entries(LANGUAGES)
          .filter(([code]) => code !== language.value)
          .map(([code, { name }]) => (
            <Translation
              key={code}
              editing={editing}
              path={[...path, "name"]}
              code={code}
              label={t("editor-name-in", { name })}
            />
          ))}
        <KeyFields editing={editing} path={path} keys={extras} optional />
      </More>
    </>
  );
}

/** Edits one square. The arrows lead on round the board, so that a whole box is entered without closing it. */
export function SquareSheet(props: Props) {
  const { editing, index, onShow, onClose } = props;
  const count = editing.draft.squares.length;
  const footer = (
    <>
      <IconButton
        icon="back"
        label={t("editor-previous")}
        data-do="previous"
        onClick={() => onShow((index + count - 1) % count)}
      />
      <Button kind="primary" main data-do="done" onClick={onClose}>
        {t("editor-done")}
      </Button>
      <IconButton
        icon="next"
        label={t("editor-next")}
        data-do="next"
        onClick={() => onShow((index + 1) % count)}
      />
    </>
  );
  return (
    <Sheet
      title={t("editor-square-title", { number: index + 1, count })}
      class="editor-sheet editor-tall"
      onClose={onClose}
      footer={footer}
    >
      <span class="editor-band" style={editing.snapshot.colours(index)} />
      <Form key={index} editing={editing} index={index} />
      <Placing {...props} />
    </Sheet>
  );
}
