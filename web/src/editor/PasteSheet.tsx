import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Edition, Square } from "../transport";
import { Button, Icon, Sheet } from "../ui";
import { Field, Select } from "./controls";
import type { Editing } from "./editing";
import { groupIds, kindInSets, rename, setAt } from "./edits";
import { namesIn } from "./pasted-names";
import { sayKind } from "./words";

interface Target {
  name: string;
  rename: (draft: Edition, name: string) => void;
}

/** `which` is a kind of square, or one of the three wider choices. */
function targetsOf({ draft, snapshot }: Editing, which: string): Target[] {
  if (which === "sets") {
    return groupIds(draft).map((id) => ({
      name: snapshot.setName(id),
      rename: (next, name) => setAt(next, ["groups", id, "name"], name),
    }));
  }
  const fits = ({ kind, price }: Square) => which === "all" || kind === which || (which === "deeds" && price);
  return [...draft.squares.keys()]
    .filter((index) => fits(snapshot.square(index)))
    .map((index) => ({
      name: snapshot.title(index),
      rename: (next, name) => rename(next.squares[index] as Square, name),
    }));
}

/** Renames many squares at once, and shows beforehand which gets which name. */
export function PasteSheet({ editing, onClose }: { editing: Editing; onClose: () => void }) {
  const [which, setWhich] = useState(kindInSets(editing.game));
  const [text, setText] = useState("");
  const [names, targets] = [namesIn(text), targetsOf(editing, which)];
  const count = Math.min(names.length, targets.length);
  const kinds = [...new Set(editing.draft.squares.map(({ kind }) => kind))];
  const choices = [
    ...kinds
      .map((kind) => [kind, sayKind(kind)] as const)
      .filter(([kind]) => targetsOf(editing, kind).length > 1),
    ...["deeds", "all", "sets"].map((each) => [each, t(`editor-paste-${each}`)] as const),
  ];
  const options = choices.map(
    ([each, name]) => [each, t("editor-counted", { name, count: targetsOf(editing, each).length })] as const,
  );
  const apply = () => {
    editing.change((next) => {
      for (const [nth, name] of names.entries()) targets[nth]?.rename(next, name);
    });
    onClose();
  };
  const footer = (
    <Button kind="primary" main data-do="rename" disabled={count === 0} onClick={apply}>
      {t("editor-paste-apply", { count })}
    </Button>
  );
  return (
    <Sheet title={t("editor-paste")} class="editor-sheet editor-tall" onClose={onClose} footer={footer}>
      <Field label={t("editor-paste-which")}>
        <Select name="which" value={which} options={options} onChange={setWhich} />
      </Field>
      <Field label={t("editor-paste-names")} note={t("editor-paste-note")}>
        <textarea
          class="field"
          name="names"
          rows={5}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {names.length > count && (
        <p class="problem" role="status">
          {t("editor-paste-extra", { count: names.length - count })}
        </p>
      )}
      <ol class="editor-renames">
        {targets.map(({ name }, nth) => (
          <li key={nth}>
            <span class="muted">{name}</span>
            {names[nth] && <Icon name="next" size={16} />}
            <strong>{names[nth]}</strong>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
